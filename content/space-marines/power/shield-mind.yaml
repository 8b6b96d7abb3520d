name: Shield Mind
summary: Double someone's bonus in one Mind War.
requires: [Librarian]
cost: 2
frequency: Rested
time: Focus action
faster: [Defend action]
duration: 1d5 minutes
text: |
  Shield one person in your [[Arenas|arena]]. In their next [[Mind War]], they double the level,
  Commitment or Wounds that they add to the roll. The shield then ends.

  On a Librarian with an [[Aegis Suit|Aegis hood]], an unused shield lasts [[=hooded_hours]] hours
  instead.[^hooded] The cost doubles if you have no hood.
numbers: {factor: 2, hooded_hours: 1d5}
procedure: psychic_cost
examples:
  - {given: {aegis: false}, expect: {cost: 4}}
notes:
  - id: hooded
    text: The draft could mean the caster's hood. It doubles "the bonus", read as leaving out Awesome Points.
