name: Thunder Hammer and Storm Shield
summary: "A Terminator's hammer ignores [[=Power Weapons: soak]] soak, and the shield stops [[=blocks]] Wounds."
aliases: [Thunder Hammer, Storm Shield]
category: Melee
load: 0.5
type: Hand
technology: Power Weapons
requires: [Terminator Armour, Close Combat, Parry]
dice_lost: 1
blocks: 5
text: |
  **Hammer.** You may add up to [[=Power Weapons: most_wounds]] Wounds to a hit, for
  [[=Power Weapons: price]] [[Awesome Points]] each.

  **Shield.** Each round, ignore [[=blocks]] Wounds from one melee attack. That attacker takes
  [[=riposte]] Wounds, ignoring [[=Power Weapons: soak]] soak. In a mass of minions, those Wounds kill
  as many as they can.
numbers: {riposte: 3}
procedure: attack
examples:
  - expect: {damage: 7, hit: 79/100}
