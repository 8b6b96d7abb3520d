name: Arena Types
topic: Vehicles
summary: How the ground changes a driver's difficulty.
text: In a [[Pursuit|pursuit]], the kind of [[Arenas|arena]] changes the difficulty of each roll.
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
  Tight: Doubled
  Dense: Half as much again
  Neutral: Unchanged
  Open: "[[=open_relief]] lower"
rolls:
  adjusted: {name: Difficulty there, roll: arena}
examples:
  - {of: adjusted, given: {difficulty: 6, arena: Dense}, expect: 9}
notes: The draft does not say how halves round. Here they round down.
