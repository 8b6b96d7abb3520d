name: Flamer
summary: Burns a group over about [[=area]] m², and drives foes out of cover.
flavour: Most burn promethium, from a canister under the barrel or on the back. Some burn a local brew.
type: Ranged
family: Flame
out_of_reach: Long
area: 5
text: |
  Its jet of liquid fire burns groups and drives foes from cover. The fire spreads, burns even under
  water and is hard to put out. Anyone [[Fire Damage|on fire]] takes [[=Fire Damage: levels_per_turn]]
  levels of Damage and tests [[Resist Pain]] each turn.

  You can instead fire a cone that engulfs a group right beside you, over about [[=area]] m².
procedure: [range_steps, damage]
examples:
  - of: range_steps
    given: {weapon_range: Ultra short, distance: 300}
    expect: {dice: Out of reach}
