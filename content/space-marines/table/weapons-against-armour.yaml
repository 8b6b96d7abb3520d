name: Weapons Against Armour
aliases: [Expected Wounds]
topic: Combat
summary: The average Wounds that each weapon puts on the wearer of each armour.
text: |
  These are the average Wounds to the wearer from one attack by a marine in a powered suit, counting
  misses. Guns fire at their highest rate into the next arena, and every extra or advantage goes on
  Wounds. A knife adds a marine's starting Brawn. There is no cover, focus action or other bonus.
procedure: expected_wounds
examples:
  - expect: {best: Multi-Melter}
