name: Slow Body
summary: Make a foe's every action take longer.
requires: [Librarian]
cost: 2
frequency: Rested
time: Focus action
faster: [Shoot action]
duration: 1d5 of the target's actions
text: |
  Choose someone you see or sense, up to one [[Arenas|arena]] off for every [[=awareness_per_arena]]
  [[Awareness]]. Each of their [[Actions|actions]] is one step slower: a free action takes a move
  action, a normal one takes a focus action, and a focus action takes 1d5 rounds.
numbers: {awareness_per_arena: 2}
procedure: psychic_cost
examples:
  - {given: {awareness: 6}, expect: {cost: 2, reach: 3}}
