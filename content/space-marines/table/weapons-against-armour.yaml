name: Weapons Against Armour
aliases: [Expected Wounds]
topic: Combat
summary: The average Wounds that each weapon puts on the wearer of each armour.
text: |
  A marine in a powered suit makes one attack, with no cover and no optional bonus. Guns fire into
  the next arena at their highest rate. Every extra or advantage goes on Wounds, a light weapon adds
  a marine's usual Brawn to hit, and a chain weapon gets no focus action. Misses count as 0, and the
  share that a [[Powered Suits|powered suit]] takes is left out.
procedure: expected_wounds
examples:
  - text: Eight shots from a multi-melter ignore 16 soak and do 24 Wounds, which nothing else matches.
    expect: {best: Multi-Melter}
notes: This table is worked out from the weapons and armour. It is not in the draft.
