name: Falling Out
topic: Vehicles
summary: Take Wounds equal to the vehicle's speed, or up to half as many again.
text: |
  If you fall from a moving vehicle, you take Wounds equal to its current [[Vehicle Speed|speed]]. For
  a bad surface, the GM adds up to half as many again, rounded down.
rolls:
  least: {name: At best, roll: speed, unit: Wounds, shown: false}
  most: {name: At worst, roll: speed + speed / 2, unit: Wounds, shown: false}
examples:
  - {of: least, given: {speed: 6}, expect: 6}
  - {of: most, given: {speed: 6}, expect: 9}
