name: Turret Suppression
summary: Send fighters to silence an enemy's turrets.
action_type: Extended Action
timing: In ship combat
test: Difficult Piloting
requires: [Fighter Bay]
text: |
  Launch your fighters at an enemy ship and make a Difficult ([[=difficulty]]) Piloting
  [[Tests|Test]]. Success suppresses [[=on_success]] point of its turret rating, and
  [[=per_degree]] more per degree.
numbers:
  difficulty: -10
  on_success: 1
  per_degree: 1
values:
  modifier: {name: Other modifiers, default: 0, help: The difficulty is already counted.}
procedure: turret_suppression
notes:
  - id: duration
    text: The source does not say how long turrets stay suppressed, and gives no cost for failing.
examples:
  - text: Piloting 50 needs 40. A roll of 17 is two degrees of success.
    given: {piloting: 50}
    dice: [17]
    expect: {target: 40, chance: 2/5, suppressed: 3}
  - text: The same pilot rolls 41.
    given: {piloting: 50}
    dice: [41]
    expect: {success: false, suppressed: 0}
