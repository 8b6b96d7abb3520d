name: Vehicle Speed
aliases: [Speed, Cruising]
topic: Vehicles
summary: An abstract rating that sets difficulty and damage.
text: |
  Speed is no real measure. It says how a vehicle gains on others, and how hard things hit in a
  [[Crashes|crash]] or a [[Falling Out|fall]].

  If ordinary driving needs a test, the difficulty is the current speed, or half that in flight. Once
  a round, as a free action, a driver may change speed by up to [[=change]] plus [[Daring]].
numbers: {change: 2, flying_divisor: 2}
values:
  flying: {name: Travel, choices: {On the ground: 1, Flying: flying_divisor}}
rolls:
  control: {name: Difficulty to control, roll: speed / flying}
  shift: {name: Greatest change of speed, roll: change + daring}
examples:
  - {of: control, given: {speed: 8, flying: Flying}, expect: 4}
  - {of: shift, given: {daring: 5}, expect: 7}
notes:
  - >-
    The draft does not say how half an odd speed rounds. Here it rounds down.
