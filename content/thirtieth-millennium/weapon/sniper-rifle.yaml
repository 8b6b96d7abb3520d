name: Sniper Rifle
summary: A rare, powerful rifle for extreme range.
flavour: One marksman, well hidden, can stall an advance for hours.
type: Ranged
text: |
  A stealthy, very accurate projectile or energy weapon, for distant foes and lightly armoured targets
  at extreme range. It can drop even the toughest enemy.

  It is hard to get and harder to use well, and is issued only to the best marksmen.
procedure: [range_steps, damage]
