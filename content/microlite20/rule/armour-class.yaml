name: Armour Class
aliases: [AC, Armor Class, Armour]
core: true
topic: Combat
summary: How hard you are to hit, and who may wear what.
text: |
  Your AC is [[=base]] + your [[Stats|Dexterity bonus]] + your armour's bonus. Your class sets the
  heaviest armour you may wear, and whether you may use a shield.
numbers: {base: 10}
values:
  armour_worn: {name: Armour, choices: {None: 0, Light: 1, Medium: 2, Heavy: 3}}  # lightest first
roll: base + dex_bonus + armour_bonus
unit: AC
examples:
  - {given: {dexterity: 16, armour_bonus: 2}, expect: 15}
notes: The source gives no bonus for any armour or shield, so type in your own.
