name: Carrying Capacity
aliases: [Encumbrance, Stone]
topic: Characters
summary: Carry half your Strength score in stone.
text: |
  You can carry half your [[Stats|Strength]] score in stone, rounded up, with no trouble. You can carry
  more only for a short while.

  A stone is [[=pounds_per_stone]] lb, [[=kilos_per_stone]] kg or [[=coins_per_stone]] coins. Round
  weights to the nearest stone, with a half rounding up. Subtract the stone you carry from your rolls to
  [[Leap]] or [[Fly]].
numbers: {pounds_per_stone: 14, kilos_per_stone: 6, coins_per_stone: 1000}
values:
  amount: {name: Weight or coins, default: 0, min: 0}
  measure: {name: Measured in, choices: {Pounds: pounds_per_stone, Kilograms: kilos_per_stone, Coins: coins_per_stone}}
roll: ceil(strength / 2)
label: false
unit: stone
rolls:
  weight: {name: Weight in stone, roll: amount / measure + 1 / 2, label: false, unit: stone}
examples:
  - text: With Strength 15, you can carry half of 15, rounded up.
    given: {strength: 15}
    expect: 8
  - {of: weight, given: {amount: 2400, measure: Coins}, expect: 2}
  - {of: weight, given: {amount: 21, measure: Pounds}, expect: 2}
