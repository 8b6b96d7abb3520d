name: Parry
aliases: [Parrying]
summary: Beat the attacker at Weapongence to turn a blow aside and cancel their actions.
action_type: Defensive
cost: 1
timing: You see a blow coming
test: Weapongence against the attacker's, then Parrying
requires:
  - {text: "Parrying (a Secondary Skill) at level 1 or more"}
text: |
  You and the attacker both test [[Weapongence]]. If you lose or tie, the attack goes ahead.[^losing]

  If you win, it misses, and you need not move. You may then test Parrying: for each level of Success,
  the attacker loses [[=per_success]] [[Action Points|action point]] that they have left this turn.

  Your melee weapon's [[Weapon Cards|block and parry modifier]] applies when you parry.
numbers:
  per_success: 1
values:
  actions_left: {name: Attacker's actions left, default: 2, min: 0}
  successes: {name: Levels of Success on Parrying, default: 1, min: 0}
roll: max(0, actions_left - successes * per_success)
unit: left to the attacker
shown: false
notes:
  - id: losing
    text: The source calls parrying the riskiest defence, but gives a result only for winning.
examples:
  - {given: {actions_left: 3, successes: 2}, expect: 1}
