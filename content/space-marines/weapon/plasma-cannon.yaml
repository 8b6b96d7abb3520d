name: Plasma Cannon
summary: Ignores [[=soak]] soak, and can fire bursts.
requires: [Heavy Weapons]
category: Heavy
range: Pistol
damage: 10
shots: 30
soak: 6
critical: +5
load: 7
bursts:
  - {ammo: 1, extras: 0}
  - {ammo: 3, extras: 2}
  - {ammo: 6, extras: 4}
energy: true
text: |
  Fire one shot or a burst. Spend each [[Rapid Fire|extra]] on +[[=Rapid Fire: to_hit]] to hit,
  +[[=Rapid Fire: more_wounds]] Wound, or [[=Rapid Fire: more_targets]] more target in the arena. Split
  the Wounds among the targets.
procedure: attack
examples:
  - given: {rate: 6}
    expect: {damage: 14}
