name: Sprint
aliases: [Sprinting]
summary: Test Quickness to move twice as far.
text: |
  Take a Sprinting action and test Quickness. Sprinting doubles your [[Movement]]: move up to twice
  your Speed in squares.

  The GM sets the TN and the cost in [[Action Points|action points]], and decides what happens if you
  fail.[^gaps]
numbers:
  multiplier: 2
roll: speed * multiplier
unit: squares
shown: false
notes:
  - id: gaps
    text: The source gives no TN, cost or result of failure.
examples:
  - {given: {speed: 6}, expect: 12}
