name: Sneak Attack
topic: Combat
summary: A Rogue's extra damage, which grows with level.
text: A [[Rogue|Rogue's]] sneak attack deals extra damage equal to [[=base]] + level. [[Skills|Subterfuge]] does not add to it.
numbers: {base: 3}
roll: base + level
unit: extra damage
examples:
  - {given: {level: 4}, expect: 7}
notes: The house rules change only the damage, and do not say when an attack counts as a sneak attack.
