name: Fighter
core: true
summary: Any armour, and a growing bonus to attack and damage.
armour: Heavy
shields: true
two_weapons: true
text: |
  Add [[=skill_bonus]] to your [[Skills|Physical]]. Add [[=first_bonus]] to
  [[Attacks and Damage|attack and damage rolls]], and one more for every [[=levels_per_step]] full
  levels you have. The house rules leave Fighters as they are.
numbers: {skill_bonus: 3, first_bonus: 1, levels_per_step: 5}
values:
  prowess: {name: Fighter's bonus, formula: first_bonus + level / levels_per_step}
effects:
  - {to: physical, add: skill_bonus}
  - {to: attack_bonus, add: prowess}
  - {to: damage_bonus, add: prowess}
roll: prowess
unit: to attack and damage
examples:
  - {given: {level: 4}, expect: 1}
  - {given: {level: 5}, expect: 2}
  - text: A level 5 Dwarf Fighter, whose rolled Strength of 14 becomes 16.
    of: builder
    given:
      race: Dwarf
      class: Fighter
      level: 5
      rolled_strength: 14
      rolled_dexterity: 12
      rolled_mind: 9
      hit_dice: 23
      armour_worn: Heavy
      armour_bonus: 6
    expect:
      physical: 6
      str_attack: 10
      dex_attack: 8
      mind_attack: 6
      extra_damage: 4
      armour_class: 17
      hit_points: 39
      surges: 7
      capacity: 8
      faults: []
