name: Force Weapons
topic: Melee
summary: Spend [[=hit_price]] psionic point for +1 to hit, or [[=wound_price]] for +1 Wound.
flavour: A psi-matrix winds through the metal like a snake, and gathers the wielder's will at the edge.
text: |
  A Librarian's force sword or axe is a hand, reach or heavy [[Melee Weapon Types|weapon]]. When you
  attack, you may spend [[Psionic Points|psionic points]]: [[=hit_price]] for each +1 to hit, and
  [[=wound_price]] for each +1 Wound. You can spend all that you have in one round.
numbers: {hit_price: 1, wound_price: 2}
