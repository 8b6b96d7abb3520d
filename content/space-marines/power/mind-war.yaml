name: Mind War
summary: A duel of minds that kills the loser.
requires: [Librarian]
cost: 2
frequency: Rested
time: Focus action
faster: [Shoot action]
counts_as: [Attack, Attribute roll, Spends Awesome Points]
text: |
  Attack a mind that you can detect, up to one [[Arenas|arena]] away for every
  [[=awareness_per_arena]] [[Awareness]].

  You each roll [[=die]] and add your level, [[Commitment]] or current Wounds, whichever is highest.
  [[Shield Mind]] doubles that bonus. Either side may spend [[Awesome Points]], for
  +[[=per_point]] each. **The loser dies,** even if it is you. The GM settles a tie.[^tie]

  The cost doubles without an [[Aegis Suit|Aegis hood]].
numbers: {awareness_per_arena: 2, die: 1d10, per_point: 1}
procedure: [mind_war, psychic_cost]
examples:
  - text: You add Commitment 8, and your foe's best is 6.
    of: mind_war
    given: {level: 3, commitment: 8, wounds: 5, foe_best: 6}
    expect: {win: 16/25, tie: 2/25}
  - {of: psychic_cost, given: {aegis: false}, expect: {cost: 4}}
notes:
  - id: tie
    text: The draft does not settle a tie, or say whether an Aegis hood's bonus counts. Here it does not.
