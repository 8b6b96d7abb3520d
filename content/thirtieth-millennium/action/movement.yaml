name: Movement
aliases: [Move]
summary: Move up to your Speed in squares.
action_type: Movement
cost: 1
timing: On your initiative
text: |
  Move up to your Speed in squares on the battle map. To go twice as far, [[Sprint]].
roll: speed
unit: squares
examples:
  - {given: {speed: 6}, expect: 6}
