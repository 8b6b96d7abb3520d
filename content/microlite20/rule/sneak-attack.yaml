name: Sneak Attack
topic: Combat
summary: A Rogue deals [[=base]] + level extra damage.
text: |
  When you make a sneak attack[^when] as a [[Rogue]], deal extra damage equal to [[=base]] + your level.
  Do not add your [[Skills|Subterfuge]]. The GM decides which attacks count.
numbers: {base: 3}
roll: base + level
shown: false
unit: extra damage
examples:
  - {given: {level: 4}, expect: 7}
notes:
  - id: when
    text: The house rules do not say when an attack counts as a sneak attack.
