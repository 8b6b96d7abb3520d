name: Power Armour
aliases: [Power Armor]
summary: A marine's sealed and powered suit.
grade: Super heavy
soak: 5
powered: true
life_support: 72
text: |
  It has every system of [[Powered Suits]]. If its power fails, you move at half speed and take
  [[=dead_weight]] off attack and attribute rolls.
numbers: {dead_weight: 5}
