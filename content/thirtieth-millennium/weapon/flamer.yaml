name: Flamer
summary: Burns groups, and drives foes out of cover.
flavour: Most run on promethium, from a canister under the barrel or on the back. Some run on whatever the locals can brew.
type: Ranged
family: Flame
out_of_reach: Long
area: 5
text: |
  Good against groups and foes in cover. Its jet of liquid fire spreads, burns even under water and
  is hard to put out: see [[Fire Damage]].

  It can instead fill a cone next to the wielder, catching a whole group in about [[=area]] m². It
  can never attack at [[Effective Range|long range]].
procedure: [range_steps, damage]
notes:
  - Its [[Weapon Cards|card]] is lost, so the GM supplies the figures that are not shown.
examples:
  - text: Whatever its effective range, it cannot reach 300 m.
    of: range_steps
    given: {weapon_range: Ultra short, distance: 300}
    expect: {dice: Out of reach}
