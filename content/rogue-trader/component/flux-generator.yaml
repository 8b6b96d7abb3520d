name: Flux Generator
summary: Extra power, at the risk of extra damage.
flavour: Far smaller than a plasma drive, it taps the ship's own gravity field. It does not like being shot.
category: Facility
power_supplied: 5
space_used: 4
ship_points: 1
text: |
  **Flux Generation.** The ship has [[=power_supplied]] more power.

  **Unstable.** If the generator is damaged, or a critical hit affects it, the ship loses a further
  [[=roll]] Hull Integrity.
roll: 1d5
unit: Hull Integrity lost
examples:
  - {text: A critical hit reaches the generator., dice: [4], expect: 4}
  - {text: The average loss., expect: {mean: 3}}
