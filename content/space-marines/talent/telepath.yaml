name: Telepath
summary: Speak mind to mind, or tear out a secret.
template: Librarian
access: Exclusive
frequency: Rested
time: Focus action
faster: [Defend action]
text: |
  Speak to as many minds at once as your [[Cunning]], out to [[=kilometres]] km for each point of
  [[Awareness]]. Burn a Wound to reach twice as far.

  To force an unwilling mind, set your [[Commitment]] against its Cunning, Commitment or [[Charm]].
  It may burn a Wound to double its score. Win, and you take one image or fact from it.
numbers: {kilometres: 1}
values:
  burn: {name: Burn a Wound, choices: {"No": 1, "Yes": 2}}
rolls:
  reach: {name: Range, roll: "max(awareness, 0) * kilometres * burn", unit: km}
examples:
  - {of: reach, given: {awareness: 3, burn: "Yes"}, expect: 6}
