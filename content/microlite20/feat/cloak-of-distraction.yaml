name: Cloak of Distraction
summary: Pay in hit points to roll Subterfuge in place of your AC.
class: Illusionist
equipment: Flashy cloak
hp_cost: 1
text: Pay [[=hp_cost]] hp and roll [[Skills|Subterfuge]] + Dexterity. The total is your [[Armour Class]] against one attack.
roll: 1d20 + subterfuge + dex_bonus
unit: AC
credit: Written by TheLoneAmigo.
examples:
  - {given: {subterfuge: 2, dexterity: 16}, dice: [14], expect: 19}
