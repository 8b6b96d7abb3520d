name: Bolter
summary: A marine's standard gun.
aliases: [Boltgun]
category: Assault
range: Rifle
damage: 8
shots: 20
load: 1
bursts:
  - {ammo: 1, extras: 1}
  - {ammo: 2, extras: 2}
text: It always fires in [[Rapid Fire|bursts]], at one of the rates below.
procedure: attack
examples:
  - text: A long burst, with both extras on Wounds.
    given: {rate: 2}
    expect: {damage: 10, ammo: 2}
  - text: A roll of 11 meets 8 soak in power armour. The one Wound that passes goes to the suit.
    given: {target: Power Armour}
    dice: [5, 6]
    expect: {wounds: 0, to_armour: 1}
