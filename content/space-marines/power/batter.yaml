name: Batter
summary: Drive a mind into the next arena.
requires: [Librarian]
cost: 4
frequency: Constant
time: Focus action
text: |
  Choose a mind that you sense, up to one [[Arenas|arena]] off for every [[=awareness_per_arena]]
  [[Awareness]]. Make a push action, [[Commitment]] against Commitment. Win, and you may drive it one
  arena whichever way you like, to its death if need be.
numbers: {awareness_per_arena: 2}
procedure: psychic_cost
examples:
  - {given: {awareness: 5}, expect: {cost: 4, reach: 2}}
