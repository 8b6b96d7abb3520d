name: Parrying Weapons
topic: Melee
summary: Trade an attack die for one advantage a round.
text: |
  Hold a light or hand weapon to parry with, and a light, hand or heavy one in your other hand. Your
  attack is [[Melee Weapon Types|less a die]]. Once a round, take one advantage:

  - +[[=to_hit]] to hit;
  - -[[=defence]] to a foe's roll to hit;
  - +[[=more_wounds]] Wound on an attack.

  It is no help against ranged attacks, and you cannot also use a shield.
numbers: {to_hit: 2, defence: 2, more_wounds: 1, advantages: 1}
notes: A light weapon has only one die to lose. The draft does not say what it then rolls, so its page offers no parrying weapon.
