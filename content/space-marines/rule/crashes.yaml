name: Crashes
aliases: [Crash]
topic: Vehicles
summary: Those inside take half the speed in Wounds. A target takes speed + Ruggedness.
text: |
  **Everyone inside** takes 1 Wound for every full [[=speed_per_wound]] points of the vehicle's
  [[Vehicle Speed|speed]]. If you are strapped in, subtract its [[Vehicle Damage|Ruggedness]].

  **Whatever it hits** takes Wounds equal to its speed plus its Ruggedness.
numbers: {speed_per_wound: 2}
values:
  strapped: {name: Strapped in, default: true}
rolls:
  occupants:
    name: Those inside
    roll: max(speed / speed_per_wound - strapped * ruggedness, 0)
    unit: Wounds
    shown: false
  target: {name: Whatever it hits, roll: speed + ruggedness, unit: Wounds, shown: false}
examples:
  - {of: occupants, given: {speed: 8, ruggedness: 2}, expect: 2}
  - {of: target, given: {speed: 8, ruggedness: 2}, expect: 10}
