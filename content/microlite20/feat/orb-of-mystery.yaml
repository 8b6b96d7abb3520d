name: Orb of Mystery
summary: Pay in hit points to reroll an illusion or enchantment, counting Mind twice.
class: Illusionist
equipment: Orb
hp_cost: 1
text: |
  When you cast an illusion or an enchantment, you may pay [[=hp_cost]] hp to reroll the
  [[Attacks and Damage|magic attack]]. The new roll adds your Mind bonus a second time.
roll: 1d20 + mind_attack + mind_bonus
unit: to hit
credit: Written by TheLoneAmigo.
examples:
  - text: At level 3, Mind 16 rerolls at +9.
    given: {level: 3, mind: 16}
    dice: [9]
    expect: 18
