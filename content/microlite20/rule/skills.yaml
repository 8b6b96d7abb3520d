name: Skills
aliases: [Physical, Subterfuge, Knowledge, Communication]
topic: Characters
summary: Half your level, rounded up, plus race and class.
text: |
  The four skills are **Physical**, **Subterfuge**, **Knowledge** and **Communication**. Each is half
  your level, rounded up, plus whatever your race, class and [[Feat Slots|feats]] add to it.
values:
  bonuses: {name: "Race, class and feats", default: 0}
roll: ceil(level / 2) + bonuses
examples:
  - text: A level 3 Half-Orc Rogue's Subterfuge has 1 from race and 3 from class.
    given: {level: 3, bonuses: 4}
    expect: 6
