name: Combat Toughened
summary: +[[=more_wounds]] Wounds. Add your Wounds to resist intimidation or corruption.
template: Imperial Space Marine
access: Restricted
frequency: Constant
counts_as: [Attribute roll]
text: |
  You gain +[[=more_wounds]] Wounds. When you resist intimidation or corruption, add your current Wounds
  to your [[Commitment]].
numbers: {more_wounds: 2}
rolls:
  resolve: {name: Against corruption or intimidation, roll: commitment + wounds, shown: false}
effects:
  - {to: max_wounds, add: more_wounds}
examples:
  - {of: resolve, given: {commitment: 6, wounds: 7}, expect: 13}
