name: Counter Warptwist
summary: Duel another psycher to stop their power. The loser takes [[=backlash]] Wounds.
template: Librarian
access: Exclusive
frequency: Rested
time: Defend action
counts_as: [Attack, Attribute roll, Spends Awesome Points]
text: |
  Try to stop a psychic effect in your [[Arenas|arena]], or up to one arena away for every
  [[=awareness_per_arena]] [[Awareness]].

  1. Spend as many [[Psionic Points|psionic points]] as the other psycher is using.
  2. You each roll [[=die]] and add your level, [[Commitment]] or current Wounds, whichever is
     highest. Either side may spend [[Awesome Points]], for +[[=per_point]] each.
  3. If you win or tie, the effect stops.
  4. The loser takes [[=backlash]] Wounds. Only a loser in an [[Aegis Suit|Aegis hood]] can reduce
     them, with [[Aura]] or by spending Awesome Points as usual.[^hood]
numbers: {awareness_per_arena: 2, die: 1d10, per_point: 1, backlash: 1d5}
procedure: counter_warptwist
examples:
  - given: {level: 3, commitment: 6, wounds: 5, foe_best: 6, foe_points: 3}
    expect: {win: 11/20, cost: 3}
notes:
  - id: hood
    text: The hood's own bonus and protection are not counted in a psychic duel. The draft is silent.
