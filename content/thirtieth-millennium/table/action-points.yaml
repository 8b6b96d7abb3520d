name: Action Points
aliases: [Table B, AP, Number of Actions]
summary: Speed sets your actions for the turn, to spend on attack or defence.
text: |
  Your Speed sets your action points. You regain them all at the start of each turn of combat.
  Severe wounds, [[Armour Qualities|armour]] or other hindrances can leave you fewer, as the GM rules.

  Spend them to act when your [[Initiative|initiative]] comes, or at any time to [[Block]], [[Dodge]] or
  [[Parry]]. Defending before your initiative leaves you fewer to act with, or none.

  Trivial acts are free: shouting, glancing over cover, dropping a useless weapon or a small item.
roll: speed
label: false
columns: [Speed, Action points]
rows:
  1-3: 1
  4-6: 2
  7-9: 3
  10: 4
procedure: turn
examples:
  - {given: {speed: 7}, expect: {outcome: 7-9}}
  - text: With Speed 7 you have 3 action points, and you dodge once before your initiative.
    of: turn
    given: {speed: 7}
    steps:
      - {do: spend_dodge}
    expect: {points: 2, move: 7, sprint: 14}
  - {of: builder, given: {speed: 7, hindrance: -1}, expect: {action_points: 2, initiative_tn: 13}}
