name: Turret Suppression
summary: Send fighters to cut an enemy's turret rating by [[=on_success]], and [[=per_degree]] more for each degree of success.
action_type: Extended Action
timing: In ship combat
test: Difficult Piloting
requires: [Fighter Bay]
text: |
  Launch your fighters at an enemy ship, and make a [[=test]] Test ([[=difficulty]]). If you
  succeed, reduce its turret rating by [[=on_success]], and by [[=per_degree]] more for each [[Tests|degree of success]].
  The GM decides how long this lasts.[^duration]
numbers:
  difficulty: -10
  on_success: 1
  per_degree: 1
values:
  modifier: {name: Other modifiers, default: 0, help: The difficulty is already counted.}
mechanic: Tests
pools:
  target: piloting + difficulty + modifier
roll: if(test <= target, on_success + degrees * per_degree, 0)
label: "[[=Tests: percentile]]"
unit: turret points
notes:
  - id: duration
    text: The source gives no duration, so that is left to the GM. It gives no cost for failing.
examples:
  - text: With Piloting 50 you need 40 or less. You roll 17, for two degrees of success.
    given: {piloting: 50}
    dice: [17]
    expect: {target: 40, chances: {Success: 2/5}, total: 3}
  - given: {piloting: 50}
    dice: [41]
    expect: {outcome: Failure, total: 0}
