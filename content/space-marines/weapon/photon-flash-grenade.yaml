name: Photon Flash Grenade
summary: Blinds those who are slow to look away.
aliases: [Photon Flash]
category: Grenade
dodge: 10
text: Anyone who fails a [[Daring]] test at difficulty [[=dodge]] is blind for this long.
roll: 1d5
unit: rounds
examples:
  - {dice: [2], expect: 2}
notes:
  - >-
    The draft gives it no area.
