title: Character builder
values:
  level: {max: 100}  # no rule's limit: one roll of hit dice has to stay within the limit on dice
  rolled_strength: {name: Strength, default: 10, min: 1}
  rolled_dexterity: {name: Dexterity, default: 10, min: 1}
  rolled_mind: {name: Mind, default: 10, min: 1}
  strength: {formula: rolled_strength}
  dexterity: {formula: rolled_dexterity}
  mind: {formula: rolled_mind}
  str_bonus: {signed: true}
  dex_bonus: {signed: true}
  mind_bonus: {signed: true}
  physical: {formula: "[[Skills]]"}
  subterfuge: {formula: "[[Skills]]"}
  knowledge: {formula: "[[Skills]]"}
  communication: {formula: "[[Skills]]"}
  hit_dice: {name: Total of your hit dice, min: 0}
  hit_points: {formula: strength + hit_dice, see: Hit Points}
  surges: {formula: "[[Healing Surges#per_day]]"}
  healing: {formula: "[[Healing Surges#healing]]", dice: true}
  feat_slots: {formula: "[[Feat Slots]]"}
  highest_spell: {formula: "[[Spells#highest]]"}
  sneak_attack: {name: Sneak Attack, formula: "[[Sneak Attack]]"}
  weapon: {formula: first(weapons.dice)}
  two_weapons: {name: Fights with two weapons, default: false, see: Two Weapons}
  armour_worn: {name: Armour, choices: [None, Light, Medium, Heavy]}
  heaviest_armour:
    formula: if(class.armour is "None", 0, if(class.armour is "Light", 1, if(class.armour is "Medium", 2, 3)))
  shield: {name: Uses a shield, default: false}
  armour_class: {formula: "[[Armour Class]]"}
  capacity: {formula: "[[Carrying Capacity]]"}

sections:
  - name: Race, class and level
    choose:
      race: {kind: race}
      class: {kind: class, brings: [features]}
    ask: [level]
    lines:
      - text: Ask your GM for this class's skill bonus, armour and spells.
        when: class and not filled(class.armour)
        see: class

  - name: Stats
    text: Type the scores as rolled. Your race's bonus is added for you.
    ask: [rolled_strength, rolled_dexterity, rolled_mind]
    roll: "[[Stats#score]]"
    show:
      - {value: strength, text: "bonus [[=str_bonus]]"}
      - {value: dexterity, text: "bonus [[=dex_bonus]]"}
      - {value: mind, text: "bonus [[=mind_bonus]]"}

  - name: Skills
    show: [physical, subterfuge, knowledge, communication]

  - name: Hit points
    ask: [hit_dice]
    roll: (level)d[[Hit Points#sides]]
    buttons:
      level_up:
        name: Roll for level [[=level + 1]]
        when: filled(hit_dice) and level < 100
        set:
          level: level + 1
          hit_dice: hit_dice + 1d[[Hit Points#sides]]
    show:
      - hit_points
      - {value: surges, text: "a day, each healing [[=healing]]"}

  - name: Feats
    choose:
      feats: {kind: feat, count: feat_slots, brings: [spends], see: Feat Slots}
    show: [feat_slots]
    lines:
      - note: Turn Undead#conflict
        when: feats.spends has [[Turn Undead]]

  - name: Attacks and spells
    rows:
      weapons:
        columns:
          name: {name: Weapon, text: true}
          dice: {name: Damage dice, dice: true}
          attack: {choices: [Strength, Dexterity, Mind]}
    ask: [two_weapons]
    show:
      - str_attack
      - dex_attack
      - mind_attack
      - extra_damage
      - highest_spell
      - value: sneak_attack
        text: extra damage
        when: class.features has [[Sneak Attack]]
    lines:
      - {note: Attacks and Damage#strength, when: weapons}

  - name: Armour and load
    ask: [armour_worn, armour_bonus, shield, stone]
    show: [armour_class, {value: capacity, text: stone}]
    lines:
      - text: You can carry this much only for a short while.
        when: stone > capacity
        tone: bad
        see: Carrying Capacity

limits:
  - name: Armour
    holds: armour_worn <= heaviest_armour
    message: The [[=class]] class cannot wear [[=armour_worn]] armour.
    see: class
  - name: Shield
    holds: class.shields
    when: shield and filled(class.shields)
    message: The [[=class]] class cannot use a shield.
    see: class
  - name: Two weapons
    holds: class.two_weapons
    when: two_weapons and filled(class.two_weapons)
    message: The [[=class]] class cannot fight with two weapons.
    see: class
  - name: Feats by class
    each: feats
    holds: feats.class is class
    when: filled(feats.class)
    message: "[[=feats]] is only for the [[=feats.class]] class."
  - name: Feats by race
    each: feats
    holds: feats.race is race
    when: filled(feats.race)
    message: "[[=feats]] is only for the [[=feats.race]] race."

trackers:
  hit_points: {}
  surges: {per: day}

rolls:
  # A light weapon is one that attacks with Dexterity.
  - name: "[[=weapons]] attack"
    of: Attacks and Damage
    each: weapons
    when: not (two_weapons and weapons.attack is "Dexterity")
    with: {attack: weapons.attack}
  - name: "[[=weapons]] attack (two weapons)"
    of: Two Weapons
    each: weapons
    when: two_weapons and weapons.attack is "Dexterity"
  - name: "[[=weapons]] damage"
    of: Attacks and Damage#damage
    each: weapons
    with: {weapon: weapons.dice, damage_stat: weapons.attack}
  - name: "[[=weapons]] sneak damage"
    of: Attacks and Damage#damage
    each: weapons
    when: class.features has [[Sneak Attack]]
    with: {weapon: weapons.dice, damage_stat: weapons.attack, damage_bonus: damage_bonus + sneak_attack}
  - {name: Strength attack, of: Attacks and Damage, with: {attack: Strength}}
  - {name: Dexterity attack, of: Attacks and Damage, with: {attack: Dexterity}}
  - {name: Mind attack, of: Attacks and Damage, with: {attack: Mind}}
  - name: Attack with two weapons
    of: Two Weapons
    when: two_weapons and weapons.attack has not "Dexterity"
  - {name: Healing surge, of: Healing Surges#surge}
  # A sheet knows a weapon only by its attack, so that is how a feat's equipment is matched.
  - name: "[[=weapons]] damage ([[=feats]])"
    of: feats
    each: weapons
    when: >-
      (feats.equipment is not "Bow" or weapons.attack is "Mind")
      and (feats.equipment is not "Thrown weapon" or weapons.attack is "Dexterity")
    with: {weapon: weapons.dice}
  - race
  - class
  - {of: feats, spends: feats.spends}
  - move
