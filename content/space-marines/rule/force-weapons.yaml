name: Force Weapons
topic: Melee
summary: A Librarian's blade, which turns psionic points into blows.
flavour: A psi-matrix winds through the metal like a snake, and gathers the wielder's will at the edge.
text: |
  They are swords and axes of the hand, reach or heavy [[Melee Weapon Types|type]]. Each +1 to hit
  costs [[=hit_price]] [[Psionic Points|psionic point]], and each further Wound costs
  [[=wound_price]]. You may empty the pool in a round.
numbers: {hit_price: 1, wound_price: 2}
