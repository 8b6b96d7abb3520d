name: Combat Toughened
summary: More Wounds, which also steel your will.
template: Imperial Space Marine
access: Restricted
frequency: Constant
text: |
  You have [[=more_wounds]] more Wounds. Against corruption or intimidation, your current Wounds count
  as a bonus to [[Commitment]].
numbers: {more_wounds: 2}
effects:
  - {to: max_wounds, add: more_wounds}
rolls:
  resolve: {name: Against corruption or intimidation, roll: commitment + wounds}
examples:
  - {of: resolve, given: {commitment: 6, wounds: 7}, expect: 13}
