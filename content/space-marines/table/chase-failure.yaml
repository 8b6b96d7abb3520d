name: Chase Failure
topic: Vehicles
summary: What happens to a driver who fails.
trigger: A driver or pilot fails a roll in a [[Pursuit|pursuit]].
text: See also [[Jostle]] and [[Vehicle Damage]].
roll: 1d5
columns: [Roll, Mishap, Foe's roll]
rows:
  1: [Half the movement is lost, ""]
  2: [The vehicle jostles something, ""]
  3: [The foe gains the edge, "+6"]
  4: ["A system fails, as if from a Wound", ""]
  5: [Disabled, ""]
examples:
  - {dice: [5], expect: {outcome: Disabled}}
notes: The draft numbers five results and names no die, so a `d5` is used.
