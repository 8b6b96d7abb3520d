name: Crashes
aliases: [Crash]
topic: Vehicles
summary: Wounds to those inside, and to whatever is hit.
text: |
  **Those inside** take a Wound for every [[=speed_per_wound]] points of [[Vehicle Speed|speed]]. Anyone
  strapped in takes off the vehicle's [[Vehicle Damage|Ruggedness]].

  **Whatever it hits** takes its speed plus its Ruggedness in Wounds.
numbers: {speed_per_wound: 2}
values:
  strapped: {name: Strapped in, default: true}
rolls:
  occupants:
    name: Those inside
    roll: max(speed / speed_per_wound - strapped * ruggedness, 0)
    unit: Wounds
  target: {name: Whatever it hits, roll: speed + ruggedness, unit: Wounds}
examples:
  - {of: occupants, given: {speed: 8, ruggedness: 2}, expect: 2}
  - {of: target, given: {speed: 8, ruggedness: 2}, expect: 10}
notes:
  - >-
    The draft does not say how an odd speed rounds. Here it rounds down.
