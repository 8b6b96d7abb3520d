name: Hit Points
aliases: [PC Hit Points, HP]
topic: Characters
summary: Your Strength score, plus a die for each level.
text: |
  You have hit points equal to your [[Stats|Strength]] score, plus a d[[=sides]] for each level.
  [[Healing Surges]] bring lost ones back.
numbers: {sides: 8}
roll: strength + (level)d(sides)
unit: hp
examples:
  - {given: {strength: 14, level: 3}, dice: [8, 2, 5], expect: 29}
notes: The house rules set only the die. Adding the Strength score is the core rule.
