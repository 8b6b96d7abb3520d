name: Plasma Pistol
aliases: [Plasmapistol]
summary: Devastating to armour, and sometimes to its user.
flavour: The Crusade needs it at the front too badly to wait until it is safe.
type: Ranged
family: Plasma
out_of_reach: Long
text: |
  The smallest plasma weapon. A shot is as destructive as a plasma gun's, with less range and a
  lower rate of fire, and threatens heavy infantry and light vehicles.

  It tends to overheat and leak plasma onto its user. It can never attack at [[Effective Range|long
  range]].
procedure: [range_steps, damage]
notes:
  - Its [[Weapon Cards|card]] is lost, so the GM supplies the figures that are not shown.
examples:
  - text: Whatever its effective range, it cannot reach 400 m.
    of: range_steps
    given: {weapon_range: Short, distance: 400}
    expect: {dice: Out of reach}
