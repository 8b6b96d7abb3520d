name: Armour by Attack Roll
aliases: [Armor by Attack Roll, Soak]
topic: Combat
summary: The better the attack roll, the less armour stops.
text: |
  Find the attack roll below. On a hit, subtract the soak for the target's
  [[Armour Grades|grade of armour]] from the Wounds. Whatever the roll, [[Power Armour|power armour]]
  soaks [[=Power Armour: soak]] more, and [[Terminator Armour|Terminator armour]]
  [[=Terminator Armour: soak]] more.

  A weapon that ignores soak reduces that total, but not cover, Ruggedness or a shield.[^ignoring]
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
label: false
examples:
  - {given: {attack_roll: 15}, expect: {outcome: 14-16}}
notes:
  - id: ignoring
    text: >-
      The draft could also mean that only a suit's extra soak is ignored.
