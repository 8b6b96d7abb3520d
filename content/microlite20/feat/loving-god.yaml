name: Loving God
summary: Your healing spells roll bigger dice.
class: Invoker
spends: Turn Undead
text: As you cast a healing spell, you may spend a [[Turn Undead]] attempt to make each of its `d8` a `d10`.
values:
  healing_dice: {name: Dice in the spell, min: 1, max: 100}
roll: (healing_dice)d10
unit: hp, plus the spell's own bonus
examples:
  - {given: {healing_dice: 2}, dice: [10, 7], expect: 17}
notes: Invokers have neither Turn Undead attempts nor spells under the later house rules. See [[Turn Undead]].
