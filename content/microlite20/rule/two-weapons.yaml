name: Two Weapons
aliases: [Dual-Wielding]
core: true
topic: Combat
summary: Fighters and Rogues can attack with two light weapons, at −[[=penalty]].
text: |
  As a [[Fighter]] or a [[Rogue]], you may wield two light weapons and make one
  [[Attacks and Damage|attack]] with each.
numbers: {penalty: 2}
roll: 1d20 + dex_attack - penalty
label: 1d20 + your level + your Dexterity bonus + any Fighter bonus − [[=penalty]]
unit: to hit
examples:
  - {given: {level: 3, dexterity: 16}, dice: [10], expect: 14}
