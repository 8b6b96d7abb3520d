name: Carrying Capacity
aliases: [Encumbrance, Stone]
topic: Characters
summary: Carry half your Strength score in stone.
text: |
  You can comfortably carry half your [[Stats|Strength]] score in stone, rounded up. You can manage
  more only for a short while.

  Weigh things to the nearest stone. A stone is [[=pounds_per_stone]] lb, [[=kilos_per_stone]] kg or
  [[=coins_per_stone]] coins. Every stone counts against you when you [[Leap|leap]] or [[Fly|fly]].
numbers: {pounds_per_stone: 14, kilos_per_stone: 6, coins_per_stone: 1000}
values:
  amount: {name: Amount, default: 0, min: 0}
  measure: {name: Measured in, choices: {Pounds: pounds_per_stone, Kilograms: kilos_per_stone, Coins: coins_per_stone}}
roll: ceil(strength / 2)
unit: stone
rolls:
  weight: {name: Weight in stone, roll: amount / measure + 1 / 2, unit: stone}
examples:
  - {given: {strength: 15}, expect: 8}
  - {of: weight, given: {amount: 2400, measure: Coins}, expect: 2}
  - {text: Half a stone rounds up., of: weight, given: {amount: 21, measure: Pounds}, expect: 2}
notes: The source says only to round weights off. Here an exact half rounds up.
