name: Power Weapons
topic: Melee
summary: Ignore [[=soak]] soak, and buy up to [[=most_wounds]] more Wounds with Awesome Points.
text: |
  A power weapon ignores up to [[=soak]] soak from armour. You may add up to [[=most_wounds]] Wounds to
  a hit, for [[=price]] [[Awesome Points]] each.

  These weapons are issued only to marines with both [[Close Combat]] and [[Parry]]. A [[Chaplain]]
  needs neither for his [[Crozius Arcanum|crozius]].
numbers: {soak: 4, most_wounds: 3, price: 2}
