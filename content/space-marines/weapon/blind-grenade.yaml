name: Blind Grenade
summary: Fills an arena with cover.
category: Grenade
text: An [[Arenas|arena]] gains [[Cover|cover]] for this long.
roll: 1d5
unit: rounds
examples:
  - {dice: [3], expect: 3}
notes: The draft does not say how much cover.
