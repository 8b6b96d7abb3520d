name: Batter
summary: Force a foe to move one arena.
requires: [Librarian]
cost: 4
frequency: Constant
time: Focus action
counts_as: [Attribute roll]
text: |
  Choose a mind that you can sense, up to one [[Arenas|arena]] away for every [[=awareness_per_arena]]
  [[Awareness]]. Test your [[Commitment]] against theirs, as a push action. If you win, you may force
  them to move one arena in any direction, even into deadly danger.

  The cost doubles without an [[Aegis Suit|Aegis hood]].
numbers: {awareness_per_arena: 2}
procedure: psychic_cost
examples:
  - {given: {awareness: 5}, expect: {cost: 4, reach: 2}}
