name: Force Sword
summary: A Librarian's sword.
category: Melee
load: 0.5
type: Hand
other_types: [Reach, Heavy]
technology: Force Weapons
requires: [Librarian]
text: A [[Force Weapons|force weapon]], made for its bearer.
procedure: attack
examples:
  - text: One psionic point buys +1 to hit, and four more buy two Wounds.
    given: {force_hit: 1, force_wounds: 2}
    expect: {damage: 9, psionic: 5}
