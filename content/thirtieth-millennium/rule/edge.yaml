name: Edge
summary: A precise enough hit doubles the weapon's Damage level.
text: |
  Some weapons have an Edge number. If your [[Precision]] test gets at least that many Extra
  Successes, you hit an eye, an armour joint or the like: double the weapon's [[Damage]] level.

  In melee, double it before you add any levels from Destruction.[^order]
numbers:
  multiplier: 2
values:
  level: {name: Weapon's Damage level, min: 1, help: From its card.}
roll: level * multiplier
unit: Damage
shown: false
notes:
  - id: order
    text: The source gives Edge first, but does not say whether it also doubles Destruction's levels.
examples:
  - {given: {level: 2}, expect: 4}
