name: Hammer Smash
summary: A miss still deals your Strength bonus as damage.
class: Fighter
text: |
  When your attack misses, whatever the weapon,[^weapon] its target still takes your
  [[Stats|Strength bonus]] as damage.
roll: max(0, str_bonus)
shown: false
unit: damage on a miss
examples:
  - {given: {strength: 18}, expect: 4}
notes:
  - id: weapon
    text: Only the feat's name mentions a hammer.
