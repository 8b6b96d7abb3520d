name: Wizard
aliases: [Mage]
summary: No armour, and spells paid for in hit points.
armour: None
shields: false
two_weapons: false
features: [Spells]
text: |
  Add [[=skill_bonus]] to your [[Skills|Knowledge]]. You cast [[Spells|spells]]. You have no favoured
  or signature spell, but spells cost less than in the core rules and you have more
  [[Hit Points|hit points]].

  You can channel magic through a focus, which works as a ranged weapon.
numbers: {skill_bonus: 3}
columns: [Focus, Works as]
rows:
  Book: Light crossbow
  Wand: Shortbow
  Staff: Longbow
effects:
  - {to: knowledge, add: skill_bonus}
examples:
  - text: A level 6 Elf Wizard, who should not be wearing that armour.
    of: builder
    given: {race: Elf, class: Wizard, level: 6, rolled_mind: 15, armour_worn: Light}
    expect: {mind: 17, knowledge: 6, mind_attack: 9, highest_spell: 3, faults: [Wizard]}
notes: The skill bonus and the ban on armour are the core Mage's. The source does not give the weapons' dice.
