name: Parry
summary: Turn aside one melee attack a round.
access: Restricted
frequency: Constant
text: |
  With a melee weapon in hand, take this roll off one unarmed or melee attack roll against you each
  round.
upgrade: Parry as many attacks in a round as your [[Cunning]].
roll: 1d10
examples:
  - {dice: [7], expect: 7}
