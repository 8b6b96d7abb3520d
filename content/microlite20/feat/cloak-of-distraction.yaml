name: Cloak of Distraction
summary: Pay [[=hp_cost]] hp to roll Subterfuge in place of your AC.
class: Illusionist
equipment: Flashy cloak
hp_cost: 1
text: |
  While you wear a flashy cloak, you may pay [[=hp_cost]] hp to distract an attacker. Your roll replaces
  your [[Armour Class]] against that one attack.
roll: 1d20 + subterfuge + dex_bonus
label: 1d20 + Subterfuge + your Dexterity bonus
unit: AC
credit: Written by TheLoneAmigo.
examples:
  - {given: {subterfuge: 2, dexterity: 16}, dice: [14], expect: 19}
