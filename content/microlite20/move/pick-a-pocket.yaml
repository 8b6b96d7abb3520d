name: Pick a Pocket
aliases: [Pickpocket]
summary: Lift a purse cleanly, or choose how it goes wrong.
trigger: You try to steal something that a person is carrying.
skill: Subterfuge
stat: Dexterity
text: Anything short of a success makes you pick what goes wrong.
roll: 1d20 + subterfuge + dex_bonus
bad_picks: true
outcomes:
  14-: {name: Major failure, pick: 2}
  15-19: {name: Minor failure, pick: 1}
  20+: {name: Success, text: "You get it, and nobody sees."}
options:
  - You come away empty-handed.
  - text: Someone spots you. Pick this twice, and everyone nearby knows what you did.
    times: 2
rolls:
  witness:
    name: Who spots you?
    roll: d%
    outcomes:
      1-50: Your target.
      51-100: Someone else nearby.
examples:
  - text: Subterfuge 4 and Dexterity 16 add 7 to the die.
    given: {subterfuge: 4, dexterity: 16}
    dice: [7]
    expect: {total: 14, outcome: 14-}
  - text: Half the time, the one who spots you is the target.
    of: witness
    expect: {chances: {1-50: 1/2}}
