name: Block
summary: Test Destruction to take [[=per_success]] level off a blow's Damage for each level of Success.
action_type: Defensive
cost: 1
timing: A blow hits you
test: Destruction
text: |
  Meet the blow with sheer strength. Test Destruction, with your melee weapon's
  [[Weapon Cards|block and parry modifier]]. For each level of Success, subtract [[=per_success]]
  level from the attack's total [[Damage]].

  The GM decides whether a shot can be blocked.[^shots]
numbers:
  per_success: 1
values:
  incoming: {name: Damage of the attack, default: 3, min: 0}
  successes: {name: Your levels of Success, default: 1, min: 0}
roll: max(0, incoming - successes * per_success)
unit: Damage left
shown: false
notes:
  - id: shots
    text: The source describes blocking and parrying blows, and says nothing of shots.
examples:
  - {given: {incoming: 3, successes: 2}, expect: 1}
