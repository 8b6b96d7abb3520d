name: Aura
summary: A psychic sheath that stops attacks until one breaks it.
requires: [Librarian]
cost: 2
frequency: Constant
time: Focus action
faster: [Defend action]
duration: Up to 1d5 rounds
text: |
  Wrap your body and spirit in psychic force. A hit of [[=stops]] Wounds or fewer does nothing. A
  greater one does nothing to you either, but breaks the aura.
numbers: {stops: 8}
procedure: psychic_cost
examples:
  - {given: {aegis: false}, expect: {cost: 4}}
