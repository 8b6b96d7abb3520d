name: Action Points
aliases: [Table B, AP, Number of Actions]
summary: Speed sets your actions for the turn, to spend on attack or defence.
text: |
  Your points refill as each turn of combat begins, unless severe wounds or something else hinders
  you. [[Armour Qualities|Armour]] can reduce them.

  Spend them on your own initiative, or outside it to [[Block]], [[Dodge]] or [[Parry]]. What you
  spend on defence before your initiative comes is gone when it does, and may leave you nothing.

  Anything of no tactical weight is free: a shout, a glance over cover, dropping a useless weapon
  or a small item.
roll: speed
columns: [Speed, Action points]
rows:
  1-3: 1
  4-6: 2
  7-9: 3
  10: 4
procedure: turn
notes:
  - The source does not say how many points wounds take away. Enter the GM's ruling as a modifier.
examples:
  - {text: Speed 7 falls in the third row., given: {speed: 7}, expect: {outcome: 7-9}}
  - text: At Speed 7, a dodge before your initiative leaves two of your three points.
    of: turn
    given: {speed: 7}
    steps:
      - {do: spend_dodge}
    expect: {points: 2, move: 7, sprint: 14}
