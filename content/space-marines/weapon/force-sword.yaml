name: Force Sword
summary: A Librarian's sword, fuelled by psionic points.
category: Melee
load: 0.5
type: Hand
other_types: [Reach, Heavy]
technology: Force Weapons
requires: [Librarian]
text: |
  When you attack, you may spend any of your [[Psionic Points|psionic points]]:
  [[=Force Weapons: hit_price]] for each +1 to hit, and [[=Force Weapons: wound_price]] for each +1
  Wound.
procedure: attack
examples:
  - text: At level 5, you spend 1 psionic point on +1 to hit, and 4 on +2 Wounds.
    given: {level: 5, force_hit: 1, force_wounds: 2}
    expect: {damage: 9, psionic: 5}
