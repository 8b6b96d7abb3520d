name: Counter Warptwist
summary: Fight another psycher to stop their power.
template: Librarian
access: Exclusive
frequency: Rested
time: Defend action
text: |
  Try to stop a psychic effect in your [[Arenas|arena]], or up to one arena off for every
  [[=awareness_per_arena]] [[Awareness]].

  1. Match the [[Psionic Points|psionic points]] that the other psycher is spending.
  2. Each of you rolls [[=die]] plus the best of level, [[Commitment]] and current Wounds. Each
     [[Awesome Points|Awesome Point]] that either spends adds [[=per_point]]. Ties go to you.
  3. Whoever loses suffers [[=backlash]] Wounds. Nothing lessens them unless the loser has an
     [[Aegis Suit|Aegis hood]], in which case [[Aura]] works as usual, as does spending Awesome Points
     to take off a Wound.
numbers: {awareness_per_arena: 2, die: 1d10, per_point: 1, backlash: 1d5}
procedure: counter_warptwist
examples:
  - text: Between equals, winning ties tips the odds your way.
    given: {level: 3, commitment: 6, wounds: 5, foe_best: 6, foe_points: 3}
    expect: {win: 11/20, cost: 3}
notes:
  - id: hood
    text: >-
      The draft does not say whether an Aegis hood's bonus helps this roll, or whether the hood
      itself stops any of the loser's Wounds. Neither is counted here.
