name: Vehicle Damage
aliases: [Damage to Vehicles, Ruggedness]
topic: Vehicles
summary: Ruggedness stops Wounds. Roll [[=roll]] for one that gets through.
text: |
  Subtract a vehicle's Ruggedness from the Wounds of a normal attack. It gives those inside the same
  amount of cover. In a collision or a [[Jostle|jostle]], the two vehicles' Ruggedness cancels out.

  When the vehicle takes a Wound, roll [[=roll]].
roll: 1d5
label: false
columns: [Roll, Damage]
rows:
  1: Steering control -1
  2: Ruggedness -1
  3: Speed -2
  4: Another system is disabled (weapons, sensors, landing gear), or roll again
  5: Disabled
examples:
  - {dice: [3], expect: {outcome: Speed -2}}
