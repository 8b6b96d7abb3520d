name: Cleaving Axe
summary: An axe hit also hurts other adjacent enemies.
class: Fighter
equipment: Axe
text: Each time your axe hits, you may also deal your [[Stats|Strength bonus]] as damage to any other adjacent enemies.
roll: max(0, str_bonus)
unit: damage to each
examples:
  - {given: {strength: 17}, expect: 3}
notes: The source does not say whether those enemies must be adjacent to you or to your target.
