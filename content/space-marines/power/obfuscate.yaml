name: Obfuscate
summary: Hide yourself and your allies.
requires: [Librarian]
cost_each: 2
frequency: Rested
time: Focus action
faster: [Move action]
text: |
  For stealth, your level is added to [[Cunning]]. You can share this with as many allies in your
  [[Arenas|arena]] as your [[Commitment]]. Pay for each who benefits.
values:
  count: {name: Beneficiaries, default: 1, min: 1, help: Count yourself.}
procedure: psychic_cost
examples:
  - {given: {count: 3}, expect: {cost: 6}}
notes: The draft does not say how long it lasts.
