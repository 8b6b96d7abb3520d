name: Movement
aliases: [Move]
summary: Move up to your Speed in squares.
action_type: Movement
cost: 1
timing: On your initiative
text: |
  One action moves you up to your Speed in squares on the battle map. To go further, [[Sprint]].
roll: speed
unit: squares
notes:
  - The source does not say when you may move. It is read as on your initiative, like [[Other Actions]].
examples:
  - {text: A trooper with Speed 6., given: {speed: 6}, expect: 6}
