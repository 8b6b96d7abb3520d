name: Laspistol
summary: A dependable laser sidearm.
flavour: Soldiers trust it above many a deadlier sidearm.
type: Ranged
family: Las
fire_modes: [Single shot]
text: |
  In skilled hands it deals the same damage as a [[Lasgun]], but its range is far shorter. Its beam
  burns through most materials. It runs on a small power pack, usually in the grip.

  It is rugged and precise, needs little upkeep and seldom overheats.
procedure: [range_steps, damage]
