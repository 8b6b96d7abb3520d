name: Pick a Pocket
aliases: [Pickpocket]
summary: Lift a purse cleanly, or choose how it goes wrong.
trigger: You try to steal something that a person is carrying.
skill: Subterfuge
stat: Dexterity
text: You get what you were after, unless you pick otherwise.
roll: 1d20 + subterfuge + dex_bonus
label: 1d20 + [[=skill]] + your [[=stat]] bonus
bad_picks: true
outcomes:
  14-: {name: Major failure, pick: 2}
  15-19: {name: Minor failure, pick: 1}
  20+: {name: Success, text: Nobody notices.}
options:
  - You come away empty-handed.
  - text: Someone spots you. Pick this twice, and everyone nearby knows what you did.
    times: 2
    label: false
rolls:
  witness:
    name: Who spots you?
    roll: 1d100
    outcomes:
      1-50: Your target.
      51-100: Someone else nearby.
examples:
  - given: {subterfuge: 4, dexterity: 16}
    dice: [7]
    expect: {total: 14, outcome: 14-}
  - of: witness
    expect: {chances: {1-50: 1/2}}
