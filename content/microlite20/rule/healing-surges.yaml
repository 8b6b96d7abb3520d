name: Healing Surges
aliases: [Healing]
topic: Combat
summary: "[[=base]] + your Strength bonus a day. Each heals [[=healing]] hit points."
text: |
  Your healing surges each day are [[=base]] + your [[Stats|Strength bonus]]. As a
  [[Combat Actions|standard action]], you may spend one to regain [[=healing]] lost
  [[Hit Points|hit points]].

  Every other kind of healing uses up a surge too.
numbers: {base: 4, healing: 1d8}
rolls:
  per_day: {name: Surges a day, roll: "max(0, base + str_bonus)", unit: surges, shown: false}
  heal: {name: Healing surge, roll: healing, unit: hp, shown: false}
procedure: surge
examples:
  - {of: per_day, given: {strength: 7}, expect: 2}
  - {of: heal, dice: [6], expect: 6}
  - {of: surge, dice: [5], expect: {healed: 5}}
