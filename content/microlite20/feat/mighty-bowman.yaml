name: Mighty Bowman
summary: Add Strength to bow damage.
class: Fighter
equipment: Bow
text: Your bow's [[Attacks and Damage|damage]] may include your Strength bonus.
effects:
  - {to: damage_bonus, add: str_bonus, when: with a bow}
roll: weapon + str_bonus + extra_damage
unit: damage
credit: Written by TheLoneAmigo.
examples:
  - text: A level 4 Fighter with Strength 16 adds 3, 2 for level and 1 for class.
    given: {weapon: 1d8, strength: 16, level: 4, damage_bonus: 1}
    dice: [5]
    expect: 11
