name: Vehicle Damage
aliases: [Damage to Vehicles, Ruggedness]
topic: Vehicles
summary: Ruggedness stops Wounds. Roll [[=roll]] for each that gets through.
text: |
  Subtract a vehicle's Ruggedness from the Wounds of a normal attack. It gives those inside the same
  amount of cover. In a collision or a [[Jostle|jostle]], it cancels as much of the other's Ruggedness.

  Roll [[=roll]] for each Wound that gets through.[^each]
roll: 1d5
label: false
columns: [Roll, Damage]
rows:
  1: Steering, -1 to [[Pursuit|control rolls]]
  2: Ruggedness -1
  3: Top speed -2
  4: The GM disables another system (weapons, sensors, landing gear), or rolls again
  5: The vehicle is disabled
examples:
  - {dice: [3], expect: {outcome: Top speed -2}}
notes:
  - id: each
    text: The draft rolls for "a wound", and lowers "steering control" and "speed" without saying more.
