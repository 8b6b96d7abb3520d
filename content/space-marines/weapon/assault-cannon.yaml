name: Assault Cannon
summary: A Terminator's rotary cannon.
requires: [Terminator Armour, Heavy Weapons]
category: Heavy
range: Rifle
damage: 10
shots: 30
critical: 5
load: 7
bursts:
  - {ammo: 1, extras: 0}
  - {ammo: 2, extras: 1}
  - {ammo: 4, extras: 2}
  - {ammo: 6, extras: 3}
  - {ammo: 8, extras: 4}
  - {ammo: 10, extras: 5}
text: Every two shots give an [[Rapid Fire|extra]], up to the highest rate below in a round.
procedure: attack
examples:
  - text: Ten shots, all on Wounds.
    given: {rate: 10}
    expect: {damage: 15}
