name: Plasma Pistol
summary: A sidearm that burns through armour.
category: Sidearm
range: Pistol
damage: 8
shots: 10
soak: 4
critical: 5
load: 0.5
text: It fires single shots, as [[Ranged Combat]] describes.
procedure: attack
examples:
  - text: A roll of 12 meets 8 soak in power armour, and half of that is ignored.
    given: {target: Power Armour}
    dice: [6, 6]
    expect: {wounds: 2, to_armour: 2}
