name: Arena Types
topic: Vehicles
summary: How the ground changes a driver's difficulty.
text: In a [[Pursuit|pursuit]], the [[Arenas|arena]] changes the difficulty of each driver's roll.
numbers: {open_relief: 3}
values:
  difficulty: {name: Difficulty, default: 5, min: 0}
  arena:
    name: Arena
    default: Neutral
    choices:
      Tight: difficulty * 2
      Dense: difficulty + difficulty / 2
      Neutral: difficulty
      Open: difficulty - open_relief
columns: [Arena, Difficulty]
rows:
  Tight: Double it
  Dense: Add half, rounded down
  Neutral: No change
  Open: Subtract [[=open_relief]]
rolls:
  adjusted: {name: Difficulty there, roll: arena, shown: false}
examples:
  - {of: adjusted, given: {difficulty: 6, arena: Dense}, expect: 9}
