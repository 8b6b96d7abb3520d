name: Wizard
aliases: [Mage]
summary: +[[=skill_bonus]] Knowledge, no armour, and spells paid for in hit points.
armour: None
shields: false
two_weapons: false
features: [Spells]
text: |
  Add [[=skill_bonus]] to your Knowledge [[Skills|skill]].

  You cast [[Spells|spells]], paying [[=Spells: hp_per_level]] hit points for each level of the spell
  (at least [[=Spells: least_cost]]). You have no favoured or signature spells.

  You can channel magic through a focus, and attack with it as a ranged weapon.
numbers: {skill_bonus: 3}
columns: [Focus, Works as]
rows:
  Book: Light crossbow
  Wand: Shortbow
  Staff: Longbow
effects:
  - {to: knowledge, add: skill_bonus}
examples:
  - of: builder
    given: {race: Elf, class: Wizard, level: 6, rolled_mind: 15, armour_worn: Light}
    expect: {mind: 17, knowledge: 6, mind_attack: 9, highest_spell: 3, faults: [Wizard]}
