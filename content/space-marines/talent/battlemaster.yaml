name: Battlemaster
summary: +[[=to_hit]] to hit for each Awesome Point, up to your level in points.
template: Imperial Space Marine
access: Exclusive
frequency: Constant
counts_as: [Attack, Spends Awesome Points]
text: |
  When you make an unarmed, melee or ranged attack, you may spend [[Awesome Points]], up to your
  level. Each gives +[[=to_hit]] to hit.[^each]
numbers: {to_hit: 2}
notes:
  - id: each
    text: The bonus is read as given for each point spent, not once an attack.
