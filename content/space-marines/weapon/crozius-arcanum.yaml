name: Crozius Arcanum
summary: "A Chaplain's mace, which ignores [[=Power Weapons: soak]] soak."
aliases: [Crozius]
category: Melee
load: 0.5
type: Hand
technology: Power Weapons
requires: [Chaplain]
text: |
  This [[Power Maul|power maul]] is a Chaplain's badge of office. You may add up to
  [[=Power Weapons: most_wounds]] Wounds to a hit, for [[=Power Weapons: price]] [[Awesome Points]]
  each.
procedure: attack
examples:
  - expect: {damage: 7, ignored: 4}
