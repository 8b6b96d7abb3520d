name: Vehicle Damage
aliases: [Damage to Vehicles, Ruggedness]
topic: Vehicles
summary: What a Wound does to a vehicle.
trigger: A vehicle takes a Wound.
text: |
  A vehicle's Ruggedness comes off the Wounds of a normal attack, and is also the cover that it gives
  those inside. In a collision or a [[Jostle|jostle]], the two vehicles' Ruggedness cancels out.
roll: 1d5
rows:
  1: Steering control -1
  2: Ruggedness -1
  3: Speed -2
  4: Another system is disabled, such as a weapon, sensors or landing gear; or roll again
  5: Disabled
examples:
  - {dice: [3], expect: {outcome: Speed -2}}
notes: The draft numbers five results and names no die, so a `d5` is used.
