name: Plasma Pistol
aliases: [Plasmapistol]
summary: Devastating against armour, but prone to overheat.
flavour: The Crusade needs it at the front too badly to wait until it is safe.
type: Ranged
family: Plasma
out_of_reach: Long
text: |
  The smallest plasma weapon. It is as destructive as a plasma gun, with a shorter range and a lower
  rate of fire. It works well against heavily armoured infantry and light vehicles.

  It is prone to overheat and leak plasma onto you.
procedure: [range_steps, damage]
examples:
  - of: range_steps
    given: {weapon_range: Short, distance: 400}
    expect: {dice: Out of reach}
