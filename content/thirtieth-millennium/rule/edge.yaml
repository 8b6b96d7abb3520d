name: Edge
summary: A precise enough hit doubles the weapon's Damage level.
text: |
  Some weapons have an Edge. Get at least that many Extra Successes on [[Precision]], and you find
  an eye or a joint: multiply the weapon's [[Damage]] level by [[=multiplier]].
numbers:
  multiplier: 2
values:
  level: {name: Weapon's Damage level, min: 1, help: From its card.}
roll: level * multiplier
unit: Damage
notes:
  - id: order
    text: >-
      The source does not say whether Edge doubles the levels that Destruction adds. It gives Edge
      first, so only the weapon's own Damage level is doubled here.
examples:
  - {text: A weapon of Damage level 2 reaches its Edge., given: {level: 2}, expect: 4}
