name: Parry
summary: Subtract [[=roll]] from one melee attack roll a round.
access: Restricted
frequency: Constant
text: |
  Once a round, when a foe makes an unarmed or melee attack on you, roll [[=roll]] and subtract it from
  their roll to hit. You must be holding a melee weapon.
upgrade: Each round, you can parry one attack for each point of [[Cunning]].
roll: 1d10
label: false
examples:
  - {dice: [7], expect: 7}
