name: Krak Missile
summary: A missile that ignores [[=soak]] soak on one target.
category: Missile
requires: [Missile Launcher]
damage: 10
soak: 2d5
text: |
  It hits only one target.
procedure: attack
examples:
  - given: {target: Power Armour}
    dice: [7, 7, 2, 3]
    expect: {wounds: 4, to_armour: 4}
