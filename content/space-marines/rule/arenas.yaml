name: Arenas
aliases: [Arena]
topic: Playing
summary: The zones in which distance is counted.
text: |
  An arena is one zone of the battlefield. Count ranges and moves in arenas: your own, an adjacent one,
  and so on outwards.

  An arena is tight, dense, hazardous, neutral or open.

  - **Melee:** +[[=Melee Weapon Types: favoured]] to hit with a light [[Melee Weapon Types|weapon]] in a
    tight arena, a heavy weapon in a dense one, or a reach weapon in a hazardous one.
  - **Shooting:** +[[=Melee Weapon Types: favoured]] to hit a target in an open arena.
  - **Driving:** tight and dense arenas [[Arena Types|raise the difficulty]], and open ones lower it.
