name: Loving God
summary: Heal with d10s instead of d8s.
class: Invoker
spends: Turn Undead
text: |
  When you cast a healing spell, you may spend a [[Turn Undead]] attempt. If you do, roll d10s instead
  of d8s for the hit points that it heals.
values:
  healing_dice: {name: Healing dice, default: 1, min: 1, max: 100, help: How many d8s the spell rolls. Add any bonus yourself.}
roll: (healing_dice)d10
label: false
unit: hp
examples:
  - {given: {healing_dice: 2}, dice: [10, 7], expect: 17}
