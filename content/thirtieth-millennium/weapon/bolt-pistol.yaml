name: Bolt Pistol
summary: A hard-hitting sidearm with a small magazine.
flavour: The Space Marine's bolter, cut down to a sidearm.
type: Ranged
family: Bolt
fire_modes: [Single shot, Three-round burst]
text: |
  A powerful sidearm. It is deadlier than a [[Laspistol]], but less reliable, and usually holds fewer
  shots.
procedure: [range_steps, damage]
