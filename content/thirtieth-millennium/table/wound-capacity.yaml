name: Wound Capacity
aliases: [Table A]
summary: How many wounds of each level your Endurance can bear.
text: |
  Endurance sets how many [[Wounds|wounds]] of each level you can hold before the next one moves up
  a level.
roll: endurance
columns: [Endurance, Scratch, Light, Severe, Deadly]
rows:
  1-3: [1, 1, 1, 0]
  4-6: [2, 2, 2, 1]
  7-9: [3, 3, 3, 1]
  10: [4, 4, 4, 2]
examples:
  - {text: Endurance 6 falls in the second row., given: {endurance: 6}, expect: {outcome: 4-6}}
