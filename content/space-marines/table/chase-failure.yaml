name: Chase Failure
topic: Vehicles
summary: Roll [[=roll]] for a driver who fails.
text: |
  When you fail a roll to drive or fly in a [[Pursuit|pursuit]], roll [[=roll]]. See also [[Jostle]] and
  [[Vehicle Damage]].
numbers:
  edge: 6
  # The rows that the pursuit procedure applies.
  slowed_on: 1
  edge_on: 3
  disabled_on: 5
roll: 1d5
label: false
columns: [Roll, Mishap]
rows:
  1: Move half as far this round, rounded down
  2: Jostle something
  3: The foe adds +[[=edge]] to their roll
  4: A system fails, as if the vehicle took a Wound
  5: Disabled
examples:
  - {dice: [5], expect: {outcome: Disabled}}
