name: Mighty Bowman
summary: Add your Strength bonus to bow damage.
class: Fighter
equipment: Bow
text: When you hit with a bow, you may add your Strength bonus to the [[Attacks and Damage|damage]].
effects:
  - {to: damage_bonus, add: str_bonus, when: with a bow, label: false}
roll: weapon + str_bonus + extra_damage
label: false
unit: damage
credit: Written by TheLoneAmigo.
examples:
  - given: {weapon: 1d8, strength: 16, level: 4, damage_bonus: 1}
    dice: [5]
    expect: 11
