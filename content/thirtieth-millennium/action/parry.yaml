name: Parry
aliases: [Parrying]
summary: Turn a blow aside and cost the attacker actions.
action_type: Defensive
cost: 1
timing: When you see an attack coming
test: Weapongence against the attacker's, then Parrying
requires:
  - {text: At least 1 level of the Secondary Skill Parrying}
text: |
  Compare your [[Weapongence]] test with the attacker's. If you win:

  - The attack misses, as if you had [[Dodge|dodged]] it, though you need not move.
  - You may test Parrying. Each level of Success cancels [[=per_success]] of the
    [[Action Points|actions]] that the attacker has left this turn.

  A melee weapon's [[Weapon Cards|card]] gives its modifier to parrying.
numbers:
  per_success: 1
values:
  actions_left: {name: Attacker's actions left, default: 2, min: 0}
  successes: {name: Levels of Success on Parrying, default: 1, min: 0}
roll: max(0, actions_left - successes * per_success)
unit: left to the attacker
notes:
  - The source calls this the riskiest defence, but gives no result for losing or tying the comparison.
  - The source describes parrying blows. It does not say whether a shot can be parried.
examples:
  - text: Two Successes against an attacker with three actions left.
    given: {actions_left: 3, successes: 2}
    expect: 1
