name: God of Storms
summary: Throw lightning like a spear.
class: Invoker
spends: Turn Undead
text: |
  You can hurl small lightning bolts. Treat each as a thrown spear, Strength bonus to damage
  included, but roll your [[Attacks and Damage|magic attack]] to hit. Spend a [[Turn Undead]]
  attempt to multiply a bolt's damage by [[=factor]].
numbers: {factor: 2}
values:
  spear: {name: Spear dice, dice: true, help: A thrown spear's damage dice.}
  charged: {name: Spend an attempt, default: false}
  multiplier: {name: Multiplier, formula: 1 + charged * (factor - 1)}
rolls:
  bolt: {name: Lightning attack, roll: 1d20 + mind_attack, unit: to hit}
  damage: {name: Lightning damage, roll: (spear + str_bonus + extra_damage) * multiplier, unit: damage}
examples:
  - {of: bolt, given: {level: 2, mind: 16}, dice: [10], expect: 15}
  - text: At level 2 with Strength 14, a charged bolt doubles the die and both bonuses.
    of: damage
    given: {spear: 1d6, strength: 14, level: 2, charged: true}
    dice: [4]
    expect: 14
notes:
  - The source does not give a spear's damage dice.
  - Invokers have no Turn Undead attempts under the later house rules. See [[Turn Undead]].
