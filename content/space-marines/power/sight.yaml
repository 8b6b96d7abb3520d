name: Sight
summary: Send your senses scouting.
requires: [Librarian]
cost: 2
frequency: Rested
time: Focus action
faster: [Move action]
duration: 1d5 rounds
text: |
  Your senses roam in any direction, up and down too, at [[=pace]] [[Arenas|arenas]] a round and as
  many arenas away as your [[Awareness]]. You perceive what you would if you stood there. You may
  stop early.
numbers: {pace: 3, awareness_per_arena: 1}
procedure: psychic_cost
examples:
  - {given: {awareness: 4}, expect: {cost: 2, reach: 4}}
notes:
  - >-
    The draft says that "you" move. That is read as your senses, while your body stays put.
