name: Telepath
summary: Speak mind to mind at [[=kilometres]] km per Awareness, or tear out a secret.
template: Librarian
access: Exclusive
frequency: Rested
time: Focus action
faster: [Defend action]
counts_as: [Attribute roll]
text: |
  Speak to one mind for each point of [[Cunning]], all at once. Your range is [[=kilometres]] km for each
  point of [[Awareness]], doubled if you burn a Wound.

  To force your way into an unwilling mind, test your [[Commitment]] against the target's Cunning,
  Commitment or [[Charm]]. They may burn a Wound to double their score. If you win, you take one image
  or fact from them.
numbers: {kilometres: 1}
values:
  burn: {name: Burn a Wound, choices: {"No": 1, "Yes": 2}}
rolls:
  reach: {name: Range, roll: "max(awareness, 0) * kilometres * burn", unit: km, shown: false}
examples:
  - {of: reach, given: {awareness: 3, burn: "Yes"}, expect: 6}
