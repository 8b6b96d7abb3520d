name: Laspistol
summary: A dependable laser sidearm.
flavour: Soldiers forgive its lack of punch because it always works.
type: Ranged
family: Las
fire_modes: [Single shot]
text: |
  In skilled hands it does the damage of a [[Lasgun]], at far shorter range and with no choice of
  fire mode. Its beam burns through most materials, and runs off a small power pack, usually in the
  grip.

  It is tough and precise, needs little upkeep, and seldom overheats.
procedure: [range_steps, damage]
notes:
  - Its [[Weapon Cards|card]] is lost, so the GM supplies the figures that are not shown.
