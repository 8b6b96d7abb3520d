name: Photon Flash Grenade
summary: Blinds for [[=roll]] rounds, on a failed Daring test.
aliases: [Photon Flash]
category: Grenade
dodge: 10
text: |
  Anyone caught in the flash must pass a [[Daring]] test at difficulty [[=dodge]], or be blinded for
  [[=roll]] rounds. The GM decides who is caught.
roll: 1d5
unit: rounds
label: false
examples:
  - {dice: [2], expect: 2}
