name: Orb of Mystery
summary: Pay [[=hp_cost]] hp to reroll an illusion or enchantment, counting Mind twice.
class: Illusionist
equipment: Orb
hp_cost: 1
text: |
  When you cast an illusion or an enchantment while wielding an orb, you may pay [[=hp_cost]] hp to
  reroll your [[Attacks and Damage|magic attack]].
roll: 1d20 + mind_attack + mind_bonus
label: 1d20 + your level + twice your Mind bonus
unit: to hit
credit: Written by TheLoneAmigo.
examples:
  - given: {level: 3, mind: 16}
    dice: [9]
    expect: 18
