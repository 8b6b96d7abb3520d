name: Attacks and Damage
aliases: [Strength Attack, Dexterity Attack, Mind Attack, Magic Attack]
topic: Combat
summary: Attack with a stat bonus plus your level, and add half your level to damage.
text: |
  **To hit,** roll 1d20 + your level + the [[Stats|stat bonus]] for your weapon, against the target's
  [[Armour Class]].

  | Attack | Used for |
  |---|---|
  | Strength | Melee weapons that are not light |
  | Dexterity | Light melee weapons, and thrown weapons |
  | Mind | Spells (a "magic attack"), bows, crossbows and firearms |

  **For damage,** roll your weapon's dice + half your level, rounded down. With a melee or thrown
  weapon, add your Strength bonus too.[^strength] The GM gives each weapon its dice.

  You gain no extra attacks at higher levels, though some classes can
  fight with [[Two Weapons|two weapons]].
values:
  attack: {name: Attack, choices: {Strength: str_attack, Dexterity: dex_attack, Mind: mind_attack}}
  damage_stat: {name: Attack used, choices: {Strength: str_bonus, Dexterity: str_bonus, Mind: 0}}
roll: 1d20 + attack
label: false
unit: to hit
rolls:
  damage: {name: Damage, roll: weapon + damage_stat + extra_damage, label: false, unit: damage}
examples:
  - given: {attack: Strength, level: 5, strength: 16, attack_bonus: 2}
    dice: [7]
    expect: 17
  - {given: {attack: Dexterity, level: 3, dexterity: 18}, dice: [7], expect: 14}
  - {given: {attack: Mind, level: 1, mind: 8}, dice: [7], expect: 7}
  - text: >-
      A level 5 Fighter with Strength 16 rolls 6 for a sword, and adds 3 for Strength, 2 for level and a
      Fighter bonus of 2.
    of: damage
    given: {weapon: 1d8, level: 5, strength: 16, damage_bonus: 2}
    dice: [6]
    expect: 13
  - of: damage
    given: {weapon: 1d8, damage_stat: Mind, level: 5, strength: 16, damage_bonus: 2}
    dice: [6]
    expect: 10
notes:
  - id: strength
    text: >-
      The house rules give no weapon dice, and do not say when Strength adds to damage. The feats show
      that it does for thrown weapons, but not for bows.
