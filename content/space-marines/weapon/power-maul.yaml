name: Power Maul
summary: "A mace whose field ignores [[=Power Weapons: soak]] soak."
category: Melee
load: 0.5
type: Hand
technology: Power Weapons
requires: [Close Combat, Parry]
text: |
  You may add up to [[=Power Weapons: most_wounds]] Wounds to a hit, for [[=Power Weapons: price]]
  [[Awesome Points]] each.
procedure: attack
examples:
  - expect: {damage: 7, ignored: 4}
