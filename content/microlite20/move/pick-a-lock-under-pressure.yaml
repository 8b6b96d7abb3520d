name: Pick a Lock Under Pressure
aliases: [Lockpicking]
summary: Open it, quickly, quietly and with your tools intact. You can't have all four.
trigger: You work on a lock when time or silence matters.
skill: Subterfuge
stat: Mind
equipment: Thieves' tools
text: Pick what goes right. Whatever you do not pick goes wrong.
roll: 1d20 + subterfuge + mind_bonus
label: 1d20 + [[=skill]] + your [[=stat]] bonus
outcomes:
  14-: {pick: 1}
  15-19: {pick: 2}
  20+: {pick: 3}
options:
  - The lock opens.
  - Your tools stay whole.
  - You make no noise.
  - You are quick about it.
examples:
  - text: You have Subterfuge 4 and Mind 14 (+2), and the die shows 11.
    given: {subterfuge: 4, mind: 14}
    dice: [11]
    expect: {total: 17, outcome: 15-19}
  - given: {subterfuge: 4, mind: 14}
    expect: {chances: {14-: 2/5, 15-19: 1/4, 20+: 7/20}}
