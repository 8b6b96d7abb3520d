name: Nimble Throwing
summary: Add Dexterity instead of Strength to thrown damage.
class: Fighter
equipment: Thrown weapon
text: |
  When you hit with a thrown weapon, you may add your Dexterity bonus to the
  [[Attacks and Damage|damage]] instead of your Strength bonus.
roll: weapon + dex_bonus + extra_damage
label: false
unit: damage
credit: Written by TheLoneAmigo.
examples:
  - given: {weapon: 1d6, dexterity: 18, level: 2, damage_bonus: 1}
    dice: [3]
    expect: 9
