name: Healing Surges
aliases: [Healing]
topic: Combat
summary: A daily store of recovery that all healing draws on.
text: |
  Each day you have [[=base]] healing surges, plus your [[Stats|Strength bonus]]. Spend one as a
  [[Combat Actions|standard action]] to regain [[=healing]] lost [[Hit Points|hit points]].

  Every other kind of healing uses up a surge too.
numbers: {base: 4, healing: 1d8}
rolls:
  per_day: {name: Surges a day, roll: "max(0, base + str_bonus)", unit: surges}
  heal: {name: Healing surge, roll: healing, unit: hp}
examples:
  - {of: per_day, given: {strength: 7}, expect: 2}
  - {of: heal, dice: [6], expect: 6}
