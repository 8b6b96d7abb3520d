name: Skills
aliases: [Physical, Subterfuge, Knowledge, Communication]
topic: Characters
summary: Half your level, rounded up, plus race and class.
text: |
  You have four skills: **Physical**, **Subterfuge**, **Knowledge** and **Communication**. Each equals
  half your level, rounded up, plus any bonuses to it from your race, class and [[Feat Slots|feats]].
values:
  bonuses: {name: "Bonuses from race, class and feats", default: 0}
roll: ceil(level / 2) + bonuses
label: false
examples:
  - text: A level 3 Half-Orc Rogue's Subterfuge is 2 for level, 1 for race and 3 for class.
    given: {level: 3, bonuses: 4}
    expect: 6
