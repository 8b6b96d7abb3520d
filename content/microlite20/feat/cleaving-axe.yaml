name: Cleaving Axe
summary: An axe hit also deals your Strength bonus to other adjacent enemies.
class: Fighter
equipment: Axe
text: |
  When you hit with an axe, you may also deal your [[Stats|Strength bonus]] as damage to any other enemies next to you.[^adjacent]
roll: max(0, str_bonus)
shown: false
unit: damage to each
examples:
  - {given: {strength: 17}, expect: 3}
notes:
  - id: adjacent
    text: The source says only "adjacent", which could also mean next to your target.
