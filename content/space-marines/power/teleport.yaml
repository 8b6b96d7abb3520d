name: Teleport
summary: Step through the Warp to a nearby arena.
requires: [Librarian]
cost: 3
cost_each: 2
frequency: Rested
time: Focus action
faster: [Move action]
text: |
  Pass through the Warp and come out where you choose, up to one [[Arenas|arena]] off for every
  [[=awareness_per_arena]] [[Awareness]]. Pay the cost, and more for each arena.
numbers: {awareness_per_arena: 2}
values:
  count: {name: Arenas, default: 1, min: 0}
procedure: psychic_cost
examples:
  - {given: {count: 2}, expect: {cost: 7}}
  - {given: {count: 2, aegis: false}, expect: {cost: 14}}
