name: Power Weapons
topic: Melee
summary: They cut through armour, and Awesome Points make them cut deeper.
text: |
  They ignore [[=soak]] soak. You may add Wounds, [[=most_wounds]] at most, for [[=price]]
  [[Awesome Points]] each. The Chapter gives them only to marines with both [[Close Combat]] and [[Parry]].
numbers: {soak: 4, most_wounds: 3, price: 2}
