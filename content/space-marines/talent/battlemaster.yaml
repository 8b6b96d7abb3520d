name: Battlemaster
summary: Spend Awesome Points to hit.
template: Imperial Space Marine
access: Exclusive
frequency: Constant
text: |
  Spend [[Awesome Points]], no more than your level, for +[[=to_hit]] to hit. It works with fists,
  melee weapons and ranged weapons alike.
numbers: {to_hit: 2}
notes:
  - id: each
    text: The bonus is read as given for each Awesome Point spent.
