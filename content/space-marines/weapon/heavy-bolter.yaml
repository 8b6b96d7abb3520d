name: Heavy Bolter
summary: A bolter for long bursts.
requires: [Heavy Weapons]
category: Heavy
range: Rifle
damage: 8
shots: 100
load: 7
bursts:
  - {ammo: 2, extras: 1}
  - {ammo: 4, extras: 3}
  - {ammo: 10, extras: 6}
text: It always fires in [[Rapid Fire|bursts]], at one of the rates below.
procedure: attack
examples:
  - text: Of six extras, two go on hitting.
    given: {rate: 10, on_hit: 2}
    expect: {damage: 12, ammo: 10}
