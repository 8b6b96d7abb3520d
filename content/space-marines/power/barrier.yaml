name: Barrier
summary: Wall off one side of an arena, until a hit of [[=breaks]] Wounds breaks it.
requires: [Librarian]
cost: 3
frequency: Constant
time: Focus action
faster: [Move action]
duration: 1d5 rounds
text: |
  Call a wall out of the Warp to close one side of an [[Arenas|arena]]. An attack of [[=breaks]] or more
  Wounds destroys it.

  The cost doubles without an [[Aegis Suit|Aegis hood]].
numbers: {breaks: 10}
procedure: psychic_cost
examples:
  - {given: {aegis: false}, expect: {cost: 6}}
