name: Bolt Pistol
summary: A hard-hitting sidearm with a small magazine.
flavour: The Space Marine's bolter, cut down to a sidearm.
type: Ranged
family: Bolt
fire_modes: [Single shot, Three-round burst]
text: |
  It kills more surely than a [[Laspistol]], but is less reliable and usually holds fewer shots.
procedure: [range_steps, damage]
notes:
  - Its [[Weapon Cards|card]] is lost, so the GM supplies the figures that are not shown.
