name: Nimble Throwing
summary: Thrown weapons use Dexterity for damage.
class: Fighter
equipment: Thrown weapon
text: A thrown weapon's [[Attacks and Damage|damage]] may use your Dexterity bonus in place of Strength.
roll: weapon + dex_bonus + extra_damage
unit: damage
credit: Written by TheLoneAmigo.
examples:
  - text: A level 2 Fighter with Dexterity 18 adds 4, 1 for level and 1 for class.
    given: {weapon: 1d6, dexterity: 18, level: 2, damage_bonus: 1}
    dice: [3]
    expect: 9
