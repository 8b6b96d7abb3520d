name: Aura
summary: Ignore hits until one of more than [[=stops]] Wounds breaks the aura.
requires: [Librarian]
cost: 2
frequency: Constant
time: Focus action
faster: [Defend action]
duration: Up to 1d5 rounds
text: |
  Wrap your body and spirit in psychic force. You ignore every hit of [[=stops]] Wounds or fewer. You
  also ignore the first hit of more than that, but it shatters the aura.

  The cost doubles without an [[Aegis Suit|Aegis hood]].
numbers: {stops: 8}
procedure: psychic_cost
examples:
  - {given: {aegis: false}, expect: {cost: 4}}
