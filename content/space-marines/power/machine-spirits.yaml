name: Machine Spirits
summary: Keep a machine running, or make it fail.
requires: [Librarian]
cost: 2
frequency: Constant
text: |
  In your [[Arenas|arena]], stop a machine from failing, the moment you see that it may or has begun
  to; or make one jam or fail. You can also open and shut doors in the next arena.
upgrade: It reaches one arena for every [[=upgraded_awareness]] [[Awareness]].
numbers: {upgraded_awareness: 2}
procedure: psychic_cost
examples:
  - {given: {aegis: true}, expect: {cost: 2}}
notes: The draft gives this power no action type.
