name: Spark
aliases: [Glint]
formerly: [ember]
summary: A small light.
flavour: It starts with one.
circle: 1
damage: 1d4
lasts: 2
counter: Fog Bank
sigil: "*o*"
shelf: Top
costs: {oil: 3}
text: It burns for **1d6** rounds, and takes [[=costs.oil]] oil. See [[Omens|the omens]].
numbers: {glow: 2}
effects:
  - {to: sight, add: glow}
  - {to: sight, of: Stairs, add: 5}
  - {to: nerve, add: 1, when: at night}
uses: {times: level + 1, per: night}
