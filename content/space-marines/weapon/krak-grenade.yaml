name: Krak Grenade
summary: A charge that ignores [[=soak]] soak on one target.
category: Grenade
damage: 10
soak: 2d5
text: |
  This shaped or sticky charge hits only one target.
procedure: attack
examples:
  - given: {target: Power Armour}
    dice: [7, 7, 2, 3]
    expect: {wounds: 4, to_armour: 4}
