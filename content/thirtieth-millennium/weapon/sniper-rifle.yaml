name: Sniper Rifle
summary: A rare, powerful rifle for extreme range.
flavour: One marksman, well hidden, can stall an advance for hours.
type: Ranged
text: |
  A stealthy, very accurate projectile or energy weapon, for distant and lightly armoured targets at
  extreme range. Its shots can drop even the toughest foe.

  It is hard to get and harder to use well, and goes only to the best shots.
procedure: [range_steps, damage]
notes:
  - Its [[Weapon Cards|card]] is lost, so the GM supplies the figures that are not shown.
