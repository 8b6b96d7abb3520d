name: Mind War
summary: A duel of minds that kills the loser.
requires: [Librarian]
cost: 2
frequency: Rested
time: Focus action
faster: [Shoot action]
text: |
  Hurl your mind at one that you detect, up to one [[Arenas|arena]] off for every
  [[=awareness_per_arena]] [[Awareness]]. Each of you rolls [[=die]] plus the best of level,
  [[Commitment]] and Wounds. Each [[Awesome Points|Awesome Point]] that either spends adds
  [[=per_point]]. The loser meets a ghastly death.
numbers: {awareness_per_arena: 2, die: 1d10, per_point: 1}
procedure: [mind_war, psychic_cost]
examples:
  - text: A lead of 2 wins 64 of the 100 ways that the dice can fall.
    of: mind_war
    given: {level: 3, commitment: 8, wounds: 5, foe_best: 6}
    expect: {win: 16/25, tie: 2/25}
  - {of: psychic_cost, given: {aegis: false}, expect: {cost: 4}}
notes:
  - id: tie
    text: >-
      The draft does not settle a tie, so it is shown apart, for the GM. Wounds are read as current
      Wounds, and Shield Mind as doubling the best of the three, but not Awesome Points.
  - id: hood
    text: >-
      The draft does not say whether an Aegis hood's bonus helps in this duel. It is not counted
      here.
