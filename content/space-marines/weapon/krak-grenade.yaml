name: Krak Grenade
summary: A shaped or sticky charge for one hard target.
category: Grenade
damage: 10
soak: 2d5
text: It strikes a single target.
procedure: attack
examples:
  - text: A roll of 14 meets 7 soak in power armour, and the charge ignores 5.
    given: {target: Power Armour}
    dice: [7, 7, 2, 3]
    expect: {wounds: 4, to_armour: 4}
