name: Attacks and Damage
aliases: [Strength Attack, Dexterity Attack, Mind Attack, Magic Attack]
topic: Combat
summary: Attack with a stat bonus plus your level, and add half your level to damage.
text: |
  To attack, roll a d20 and add your level and a [[Stats|stat bonus]] that depends on the weapon.

  | Attack | Used for |
  |---|---|
  | Strength | Melee weapons that are not light |
  | Dexterity | Light melee weapons, and thrown weapons |
  | Mind | Spells, bows, crossbows and firearms |

  Damage adds half your level, rounded down. Higher levels bring no extra attacks, but you can still
  fight with [[Two Weapons|two weapons]].
values:
  attack: {name: Attack, choices: {Strength: str_attack, Dexterity: dex_attack, Mind: mind_attack}}
  damage_stat: {name: Attack used, choices: {Strength: str_bonus, Dexterity: str_bonus, Mind: 0}}
roll: 1d20 + attack
unit: to hit
rolls:
  damage: {name: Damage, roll: weapon + damage_stat + extra_damage, unit: damage}
examples:
  - text: A level 5 Fighter with Strength 16 attacks at +10.
    given: {attack: Strength, level: 5, strength: 16, attack_bonus: 2}
    dice: [7]
    expect: 17
  - {given: {attack: Dexterity, level: 3, dexterity: 18}, dice: [7], expect: 14}
  - {given: {attack: Mind, level: 1, mind: 8}, dice: [7], expect: 7}
  - text: That Fighter's damage adds 3 for Strength, 2 for level and 2 for class.
    of: damage
    given: {weapon: 1d8, level: 5, strength: 16, damage_bonus: 2}
    dice: [6]
    expect: 13
  - text: With a bow, Strength adds nothing.
    of: damage
    given: {weapon: 1d8, damage_stat: Mind, level: 5, strength: 16, damage_bonus: 2}
    dice: [6]
    expect: 10
notes:
  - id: strength
    text: >-
      The house rules do not say when Strength adds to damage. The feats show that it does for thrown
      weapons and not for bows, so here it adds to melee and thrown damage only.
  - The source gives no weapon's damage dice, so type in your own.
  - The feats speak of a "magic attack". That is the Mind attack.
