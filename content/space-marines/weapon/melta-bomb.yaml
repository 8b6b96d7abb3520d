name: Melta Bomb
summary: Ignores [[=soak_per_wound]] soak for each Wound, and keeps burning.
category: Grenade
damage: 3d5
falloff: 2
soak_per_wound: 1
cooling: 2
text: |
  It does [[=falloff]] fewer Wounds for each metre between a target and the blast, as the GM judges
  it. For each of its remaining Wounds, it ignores [[=soak_per_wound]] soak.[^inflicted]

  Whatever it hits keeps burning, and takes the Wounds again each round,
  [[=cooling]] fewer than the round before.
procedure: attack
examples:
  - text: You roll 12 Wounds, and an unarmoured target is 2 metres from the blast.
    given: {target: none, metres: 2}
    dice: [5, 5, 4, 4, 4]
    expect: {wounds: 8}
notes:
  - id: inflicted
    text: >-
      Wounds "inflicted" are counted after distance and before armour.
