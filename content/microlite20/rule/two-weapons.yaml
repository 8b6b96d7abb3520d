name: Two Weapons
aliases: [Dual-Wielding]
core: true
topic: Combat
summary: Fighters and Rogues can fight with a light weapon in each hand.
text: A [[Fighter]] or a [[Rogue]] may attack with two light weapons, taking −[[=penalty]] on the [[Attacks and Damage|attack rolls]].
numbers: {penalty: 2}
roll: 1d20 + dex_attack - penalty
unit: to hit
examples:
  - {given: {level: 3, dexterity: 16}, dice: [10], expect: 14}
