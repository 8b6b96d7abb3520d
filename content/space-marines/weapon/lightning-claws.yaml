name: Lightning Claws
summary: "Terminator claws: [[=advantages]] advantages, and they ignore [[=Power Weapons: soak]] soak."
category: Melee
load: 0.5
type: Hand
technology: Power Weapons
requires: [Terminator Armour, Close Combat, Parry]
advantages: 2
text: |
  Each round, take [[=advantages]] of these [[Parrying Weapons|advantages]], in any mix:[^dice]

  - +[[=Parrying Weapons: to_hit]] to hit
  - -[[=Parrying Weapons: defence]] to a foe's melee roll against you
  - +[[=Parrying Weapons: more_wounds]] Wound

  You may add up to [[=Power Weapons: most_wounds]] Wounds to a hit, for [[=Power Weapons: price]]
  [[Awesome Points]] each.
procedure: attack
examples:
  - expect: {damage: 9, ignored: 4}
notes:
  - id: dice
    text: >-
      They are read as a parrying weapon's advantages, at no cost in dice.
