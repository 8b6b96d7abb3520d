name: Jostle
topic: Vehicles
summary: Knocking one vehicle into another.
text: |
  You do your vehicle's [[Vehicle Damage|Ruggedness]] in Wounds, and take [[=own_damage]]. The other
  driver tests [[Daring]] or risks a mishap.
numbers: {own_damage: 1}
values:
  other_ruggedness: {name: Their Ruggedness, default: 2, min: 0}
roll: max(ruggedness - other_ruggedness, 0)
unit: Wounds
examples:
  - {given: {ruggedness: 7, other_ruggedness: 5}, expect: 2}
notes: Ruggedness "cancels out", which is read as taking theirs off yours. The draft gives no difficulty for the Daring test.
