name: Hammer Smash
summary: Even a miss does damage.
class: Fighter
text: When your attack misses, its target still takes your [[Stats|Strength bonus]] as damage.
roll: max(0, str_bonus)
unit: damage on a miss
examples:
  - {given: {strength: 18}, expect: 4}
notes: Only the name mentions a hammer. The source does not say that you need one.
