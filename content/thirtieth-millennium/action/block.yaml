name: Block
summary: Meet a blow with strength, to reduce its Damage.
action_type: Defensive
cost: 1
timing: When attacked
test: Destruction
text: |
  Test Destruction. Each level of Success takes [[=per_success]] level off the attack's total
  [[Damage]]. A melee weapon's [[Weapon Cards|card]] gives its modifier to the test.
numbers:
  per_success: 1
values:
  incoming: {name: Damage of the attack, default: 3, min: 0}
  successes: {name: Your levels of Success, default: 1, min: 0}
roll: max(0, incoming - successes * per_success)
unit: Damage left
notes:
  - id: shots
    text: The source describes blocking blows and strikes. It does not say whether a shot can be blocked.
examples:
  - {text: Two Successes against a 3-level blow., given: {incoming: 3, successes: 2}, expect: 1}
