name: Recall a Cure
summary: Remember what lifts a curse or a disease, and how hard it is to get.
trigger: A companion has a curse, a disease or the like, and you try to think of the remedy.
skill: Knowledge
stat: Mind
text: Each pick is true of the cure.
roll: 1d20 + knowledge + mind_bonus
label: 1d20 + [[=skill]] + your [[=stat]] bonus
outcomes:
  14-: {pick: 1, chooser: the GM}
  15-19: {pick: 1}
  20+: {pick: 3}
options:
  - It is close by, with no long journey.
  - It does not cost much.
  - Getting it is not too dangerous.
  - It leaves the party owing no favours.
  - Getting it brings the party some other benefit too.
examples:
  - given: {knowledge: 4, mind: 16}
    dice: [8]
    expect: {total: 15, outcome: 15-19}
