name: Armour Class
aliases: [AC, Armor Class, Armour]
core: true
topic: Combat
summary: "[[=base]] + your Dexterity bonus + your armour bonus."
text: |
  Your Armour Class (AC) is [[=base]] + your [[Stats|Dexterity bonus]] + the bonus of your armour and
  shield, which the GM sets.[^bonus]
  [[Attacks and Damage|Attacks]] on you are rolled against it.

  Your class sets the heaviest armour you may wear, and whether you may use a shield.
numbers: {base: 10}
roll: base + dex_bonus + armour_bonus
label: false
unit: AC
examples:
  - {given: {dexterity: 16, armour_bonus: 2}, expect: 15}
notes:
  - id: bonus
    text: The source gives no bonus for any armour or shield, so ask your GM.
