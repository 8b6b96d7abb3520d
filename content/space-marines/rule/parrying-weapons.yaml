name: Parrying Weapons
topic: Melee
summary: Roll one die fewer, for +[[=to_hit]] to hit, +[[=more_wounds]] Wound or -[[=defence]] to a foe.
text: |
  You can parry with a light or hand [[Melee Weapon Types|weapon]] while you attack with a light, hand
  or heavy one. Once a round, it gives you one of these:

  - +[[=to_hit]] to hit
  - -[[=defence]] to a foe's melee roll against you
  - +[[=more_wounds]] Wound on an attack

  In return, roll one die fewer to attack. That leaves a light weapon with none, so the GM decides its
  roll.

  It does not stop ranged attacks, and you cannot use it with a shield.
numbers: {to_hit: 2, defence: 2, more_wounds: 1, advantages: 1}
columns: [Attacking with, Roll to hit]
rows:
  Hand: 2d10
  Heavy: 1d10
