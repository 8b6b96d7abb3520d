name: Blind Grenade
summary: Gives an arena cover for [[=roll]] rounds.
category: Grenade
text: |
  One [[Arenas|arena]] gains [[Cover|cover]] for [[=roll]] rounds. The GM decides how much cover.
roll: 1d5
unit: rounds
label: false
examples:
  - {dice: [3], expect: 3}
