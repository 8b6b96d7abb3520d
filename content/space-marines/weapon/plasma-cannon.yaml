name: Plasma Cannon
summary: A plasma gun that can fire bursts.
requires: [Heavy Weapons]
category: Heavy
range: Pistol
damage: 10
shots: 30
soak: 6
critical: 5
load: 7
bursts:
  - {ammo: 1, extras: 0}
  - {ammo: 3, extras: 2}
  - {ammo: 6, extras: 4}
text: It fires single shots or [[Rapid Fire|bursts]].
procedure: attack
examples:
  - text: Its longest burst, all on Wounds.
    given: {rate: 6}
    expect: {damage: 14}
