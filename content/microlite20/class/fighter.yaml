name: Fighter
core: true
summary: +[[=skill_bonus]] Physical, any armour, and +[[=first_bonus]] or more to attack and damage.
armour: Heavy
shields: true
two_weapons: true
text: |
  Add [[=skill_bonus]] to your Physical [[Skills|skill]].

  Add your **Fighter bonus** to your [[Attacks and Damage|attack and damage rolls]]. It starts at
  +[[=first_bonus]], and rises by 1 at level [[=levels_per_step]] and every [[=levels_per_step]] levels
  after that.
numbers: {skill_bonus: 3, first_bonus: 1, levels_per_step: 5}
values:
  prowess: {name: Fighter bonus, formula: first_bonus + level / levels_per_step}
effects:
  - {to: physical, add: skill_bonus}
  - {to: attack_bonus, add: prowess, label: false}
  - {to: damage_bonus, add: prowess, label: false}
roll: prowess
label: false
unit: to attack and damage
examples:
  - {given: {level: 4}, expect: 1}
  - {given: {level: 5}, expect: 2}
  - of: builder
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
