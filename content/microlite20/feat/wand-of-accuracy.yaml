name: Wand of Accuracy
summary: Pay [[=hp_cost]] hp to reroll a magic attack, adding Dexterity.
class: Wizard
equipment: Wand
hp_cost: 1
text: |
  While you wield a wand, you may pay [[=hp_cost]] hp to reroll a [[Attacks and Damage|magic attack]].
roll: 1d20 + mind_attack + dex_bonus
label: 1d20 + your level + your Mind bonus + your Dexterity bonus
unit: to hit
examples:
  - given: {level: 3, mind: 16, dexterity: 14}
    dice: [9]
    expect: 17
