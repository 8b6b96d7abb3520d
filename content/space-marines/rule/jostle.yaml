name: Jostle
topic: Vehicles
summary: Deal your Ruggedness less theirs in Wounds, and take [[=own_damage]].
text: |
  When you knock into another vehicle, it takes Wounds equal to your [[Vehicle Damage|Ruggedness]] minus
  its own,[^cancels] and your vehicle takes [[=own_damage]] Wound. The other driver must test [[Daring]],
  at a difficulty that the GM sets, or risk a [[Chase Failure|mishap]].
numbers: {own_damage: 1}
values:
  other_ruggedness: {name: Their Ruggedness, default: 2, min: 0}
roll: max(ruggedness - other_ruggedness, 0)
unit: Wounds
shown: false
examples:
  - {given: {ruggedness: 7, other_ruggedness: 5}, expect: 2}
notes:
  - id: cancels
    text: The draft says only that Ruggedness "cancels out".
