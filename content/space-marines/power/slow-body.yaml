name: Slow Body
summary: Make a foe's every action take longer.
requires: [Librarian]
cost: 2
frequency: Rested
time: Focus action
faster: [Shoot action]
duration: 1d5 of the target's actions
text: |
  Choose someone you can see or sense, up to one [[Arenas|arena]] away for every
  [[=awareness_per_arena]] [[Awareness]]. Their [[Actions|actions]] slow down:

  - A free action takes a move action.
  - A normal action takes a focus action.
  - A focus action takes 1d5 rounds.

  The cost doubles without an [[Aegis Suit|Aegis hood]].
numbers: {awareness_per_arena: 2}
procedure: psychic_cost
examples:
  - {given: {awareness: 6}, expect: {cost: 2, reach: 3}}
