name: Power Sword
summary: "A blade whose field ignores [[=Power Weapons: soak]] soak."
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
  - text: You roll 15 against power armour, and ignore 4 of its 7 soak. The suit and its wearer share the 4 Wounds that get through.
    given: {target: Power Armour}
    dice: [8, 7, 1]
    expect: {wounds: 2, to_armour: 2}
