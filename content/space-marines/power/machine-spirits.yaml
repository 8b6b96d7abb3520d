name: Machine Spirits
summary: Keep a machine running, or make it fail.
requires: [Librarian]
cost: 2
frequency: Constant
text: |
  Choose one:

  - Stop a machine in your [[Arenas|arena]] from failing, as soon as you notice that it is failing or
    might.
  - Make a machine in your arena jam or fail.
  - Open or close doors, as far as an adjacent arena.

  The cost doubles without an [[Aegis Suit|Aegis hood]].
upgrade: It reaches one arena away for every [[=upgraded_awareness]] [[Awareness]].
numbers: {upgraded_awareness: 2}
procedure: psychic_cost
examples:
  - {given: {aegis: true}, expect: {cost: 2}}
