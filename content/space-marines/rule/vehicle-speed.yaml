name: Vehicle Speed
aliases: [Speed, Cruising]
topic: Vehicles
summary: Speed is the difficulty to drive. Change it by [[=change]] + Daring a round.
text: |
  Speed is an abstract rating. It sets how fast a vehicle gains on others in a [[Pursuit|pursuit]], and
  the damage from a [[Crashes|crash]] or a [[Falling Out|fall]].

  **Control.** If ordinary driving needs a test, the difficulty is your current speed. In flight, it is
  half your speed, rounded down.[^halves]

  **Changing speed.** Once a round, as a free action, you may raise or lower your speed by up to
  [[=change]] + your [[Daring]].
numbers: {change: 2, flying_divisor: 2}
values:
  flying: {name: Travel, choices: {On the ground: 1, Flying: flying_divisor}}
rolls:
  control: {name: Difficulty to control, roll: speed / flying, shown: false}
  shift: {name: Greatest change of speed, roll: change + daring, shown: false}
examples:
  - {of: control, given: {speed: 8, flying: Flying}, expect: 4}
  - {of: shift, given: {daring: 5}, expect: 7}
notes:
  - id: halves
    text: The draft never says how halves round. All the vehicle rules here round down.
