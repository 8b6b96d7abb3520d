name: Sight
summary: Scout with your senses, one arena away per Awareness.
requires: [Librarian]
cost: 2
frequency: Rested
time: Focus action
faster: [Move action]
duration: 1d5 rounds
text: |
  Send your senses out from your body.[^senses] They move [[=pace]] [[Arenas|arenas]] a round in any
  direction, including up and down, to at most one arena away for each point of [[Awareness]]. You
  notice whatever you would if you stood there. You may stop early.

  The cost doubles without an [[Aegis Suit|Aegis hood]].
numbers: {pace: 3, awareness_per_arena: 1}
procedure: psychic_cost
examples:
  - {given: {awareness: 4}, expect: {cost: 2, reach: 4}}
notes:
  - id: senses
    text: The draft says that "you" move. Here your body stays put.
