name: Teleport
summary: Step through the Warp, for [[=cost]] points plus [[=cost_each]] an arena.
requires: [Librarian]
cost: 3
cost_each: 2
frequency: Rested
time: Focus action
faster: [Move action]
text: |
  Step into the Warp and out again at a place you choose, up to one [[Arenas|arena]] away for every
  [[=awareness_per_arena]] [[Awareness]].

  Add [[=cost_each]] psionic points to the cost for each arena that you travel. The whole cost doubles
  without an [[Aegis Suit|Aegis hood]].
numbers: {awareness_per_arena: 2}
values:
  count: {name: Arenas, default: 0, min: 0}
procedure: psychic_cost
examples:
  - {text: With Awareness 4 and a hood you teleport 2 arenas., given: {count: 2, awareness: 4}, expect: {cost: 7}}
  - {given: {count: 2, aegis: false}, expect: {cost: 14}}
