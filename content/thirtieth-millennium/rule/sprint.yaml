name: Sprint
aliases: [Sprinting]
summary: Test Quickness to move twice as far.
text: |
  A Sprinting action multiplies your greatest [[Movement]] by [[=multiplier]], and calls for a
  Quickness test.
numbers:
  multiplier: 2
roll: speed * multiplier
unit: squares
notes:
  - The source gives a sprint no cost of its own, no TN, and no result for a failed test.
examples:
  - {text: A trooper with Speed 6., given: {speed: 6}, expect: 12}
