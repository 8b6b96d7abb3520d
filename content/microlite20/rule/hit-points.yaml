name: Hit Points
aliases: [PC Hit Points, HP]
topic: Characters
summary: Your Strength score + 1d[[=sides]] for each level.
text: |
  Roll 1d[[=sides]] for each level you have, and add your [[Stats|Strength]] score.[^score] The total is
  your hit points (hp). [[Healing Surges|Healing surges]] bring lost ones back.
numbers: {sides: 8}
roll: strength + (level)d(sides)
label: false
unit: hp
examples:
  - text: At level 3 with Strength 14, you roll 8, 2 and 5.
    given: {strength: 14, level: 3}
    dice: [8, 2, 5]
    expect: 29
notes:
  - id: score
    text: The house rules set only the die. Adding Strength is the core rule.
