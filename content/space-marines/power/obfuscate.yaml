name: Obfuscate
summary: Add your level to Cunning for stealth, at [[=cost_each]] points a person.
requires: [Librarian]
cost_each: 2
frequency: Rested
time: Focus action
faster: [Move action]
counts_as: [Attribute roll]
text: |
  Add your level to your [[Cunning]] for stealth, for as long as the GM allows. You can give the same
  bonus to allies in your [[Arenas|arena]], [[=allies_per_commitment]] for each point of [[Commitment]].

  It costs [[=cost_each]] psionic points for each person, including you. The cost doubles without an
  [[Aegis Suit|Aegis hood]].
numbers: {allies_per_commitment: 1}
values:
  count: {name: People hidden, default: 1, min: 1, help: Count yourself.}
procedure: psychic_cost
examples:
  - {given: {count: 3}, expect: {cost: 6}}
