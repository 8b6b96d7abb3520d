name: Wand of Accuracy
summary: Pay in hit points to reroll a magic attack, adding Dexterity.
class: Wizard
equipment: Wand
hp_cost: 1
text: Pay [[=hp_cost]] hp to reroll a [[Attacks and Damage|magic attack]], and add your Dexterity bonus to the new roll.
roll: 1d20 + mind_attack + dex_bonus
unit: to hit
examples:
  - text: A level 3 Wizard with Mind 16 and Dexterity 14 rerolls at +8.
    given: {level: 3, mind: 16, dexterity: 14}
    dice: [9]
    expect: 17
