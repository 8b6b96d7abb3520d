name: Recall a Cure
summary: Remember what lifts a curse or a disease, and how hard it is to get.
trigger: A companion has a curse, a disease or the like, and you try to think of the remedy.
skill: Knowledge
stat: Mind
text: The roll decides what is true of the cure, and who gets to say.
roll: 1d20 + knowledge + mind_bonus
outcomes:
  14-: {pick: 1, chooser: the GM}
  15-19: {pick: 1}
  20+: {pick: 3}
options:
  - It is close by, with no long journey.
  - It is cheap.
  - Fetching it is not too dangerous.
  - It leaves the party owing no favours.
  - Fetching it brings the party some other benefit too.
examples:
  - text: A scholar with Knowledge 4 and Mind 16 adds 7 to the die.
    given: {knowledge: 4, mind: 16}
    dice: [8]
    expect: {total: 15, outcome: 15-19}
