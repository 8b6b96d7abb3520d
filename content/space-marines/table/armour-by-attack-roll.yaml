name: Armour by Attack Roll
aliases: [Armor by Attack Roll, Soak]
topic: Combat
summary: The better the attack roll, the less armour stops.
text: |
  Each figure is the Wounds that armour of that [[Armour Grades|grade]] takes off a hit. A suit's
  extra soak comes off as well, on any roll.
values:
  attack_roll: {name: Attack roll, default: 11}
roll: attack_roll
columns: [Attack roll, Super heavy, Medium, No armour]
rows:
  7-: [Miss, Miss, Miss]
  8-10: [4, 2, 0]
  11-13: [3, 1, 0]
  14-16: [2, 0, 0]
  17-19: [1, 0, 0]
  20+: [0, 0, 0]
examples:
  - {given: {attack_roll: 15}, expect: {outcome: 14-16}}
notes:
  - id: ignoring
    text: >-
      Ignoring soak is read as working on the armour's figure for the roll and its extra soak
      together, and not on cover, Ruggedness or a shield.
