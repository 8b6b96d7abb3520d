name: Arenas
aliases: [Arena]
topic: Playing
summary: The zones in which distance is counted.
text: |
  Ranges and moves are counted in arenas: your own, an adjacent one, and so on outwards.

  An arena may be tight, dense, hazardous, neutral or open. Its kind favours some
  [[Melee Weapon Types|melee weapons]], helps [[Ranged Combat|shooting]] when open, and changes a
  [[Arena Types|driver's difficulty]].
notes: They belong to the base game. The draft gives no size for one.
