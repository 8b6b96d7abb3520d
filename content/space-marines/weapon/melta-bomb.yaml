name: Melta Bomb
summary: Melts what is near it, and keeps burning.
category: Grenade
damage: 3d5
falloff: 2
soak_per_wound: 1
cooling: 2
text: |
  It does [[=falloff]] fewer Wounds for each metre from the blast. Every Wound that it does also
  ignores [[=soak_per_wound]] soak. It burns on, for [[=cooling]] fewer Wounds each round.
procedure: attack
examples:
  - text: Two metres from a blast of 12.
    given: {target: none, metres: 2}
    dice: [5, 5, 4, 4, 4]
    expect: {wounds: 8}
notes:
  - id: inflicted
    text: >-
      The Wounds that ignore soak are counted after distance and before armour. The figures are for
      the first round only.
