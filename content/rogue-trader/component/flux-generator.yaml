name: Flux Generator
summary: +[[=power_supplied]] power, but [[=roll]] extra Hull Integrity lost when it is damaged.
flavour: Smaller than a plasma drive, it taps the ship's own gravity field.
category: Facility
power_supplied: 5
space_used: 4
ship_points: 1
text: |
  **Flux Generation.** Your ship has [[=power_supplied]] more power.

  **Unstable.** When the generator is damaged, or a critical hit affects it, your ship loses an extra
  [[=roll]] Hull Integrity.
roll: 1d5
label: false
unit: Hull Integrity lost
examples:
  - {dice: [4], expect: 4}
  - {expect: {mean: 3}}
