name: Falling Out
topic: Vehicles
summary: Wounds for leaving a moving vehicle.
text: You take Wounds equal to its [[Vehicle Speed|speed]], and up to half as many again on a cruel surface.
rolls:
  least: {name: At best, roll: speed, unit: Wounds}
  most: {name: At worst, roll: speed + speed / 2, unit: Wounds}
examples:
  - {of: least, given: {speed: 6}, expect: 6}
  - {of: most, given: {speed: 6}, expect: 9}
notes:
  - >-
    The draft's "+1/2" is read as half as many Wounds again, rounded down.
