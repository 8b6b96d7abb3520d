name: Shield Mind
summary: Double someone's bonus in one Mind War.
requires: [Librarian]
cost: 2
frequency: Rested
time: Focus action
faster: [Defend action]
duration: 1d5 minutes
text: |
  Someone in your [[Arenas|arena]] multiplies their bonus by [[=factor]] in their next [[Mind War]],
  which uses the shield up. For a Librarian with an [[Aegis Suit|Aegis hood]], the minutes are hours.
numbers: {factor: 2}
procedure: psychic_cost
examples:
  - {given: {aegis: false}, expect: {cost: 4}}
notes: The draft leaves it unclear whether the caster or the target must be the hooded Librarian.
