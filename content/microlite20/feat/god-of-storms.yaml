name: God of Storms
summary: Throw lightning like a spear, with your magic attack.
class: Invoker
spends: Turn Undead
text: |
  You can hurl small lightning bolts. They work like thrown spears, but hit with your
  [[Attacks and Damage|magic attack]]. You may spend a [[Turn Undead]] attempt to double a bolt's
  damage.
numbers: {factor: 2}
values:
  spear: {name: Spear's damage dice, dice: true}
  charged: {name: Spend a Turn Undead attempt, default: false}
  multiplier: {name: Multiplier, formula: 1 + charged * (factor - 1)}
rolls:
  bolt:
    name: Lightning attack
    roll: 1d20 + mind_attack
    label: 1d20 + your level + your Mind bonus
    unit: to hit
  damage:
    name: Lightning damage
    roll: (spear + str_bonus + extra_damage) * multiplier
    label: a spear's damage dice + your Strength bonus + half your level, rounded down
    unit: damage
examples:
  - {of: bolt, given: {level: 2, mind: 16}, dice: [10], expect: 15}
  - text: >-
      At level 2 with Strength 14, you roll 4 for the spear, and add 2 for Strength and 1 for level. You
      spend an attempt to double it all.
    of: damage
    given: {spear: 1d6, strength: 14, level: 2, charged: true}
    dice: [4]
    expect: 14
