name: Melta Missile
summary: Ignores [[=soak_per_wound]] soak for each Wound, and keeps burning.
category: Missile
requires: [Missile Launcher]
damage: 3d5
falloff: 2
soak_per_wound: 1
cooling: 2
text: |
  It does [[=falloff]] fewer Wounds for each metre between a target and the blast, as the GM judges
  it. For each of its remaining Wounds, it ignores [[=soak_per_wound]] soak.

  Whatever it hits keeps burning, and takes the Wounds again each round,
  [[=cooling]] fewer than the round before.
procedure: attack
examples:
  - given: {target: none, metres: 2}
    dice: [5, 5, 4, 4, 4]
    expect: {wounds: 8}
