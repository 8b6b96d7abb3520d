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
text: |
  Every attack is a burst. Spend each [[Rapid Fire|extra]] on +[[=Rapid Fire: to_hit]] to hit,
  +[[=Rapid Fire: more_wounds]] Wound, or [[=Rapid Fire: more_targets]] more target in the arena. Split
  the Wounds among the targets.
procedure: attack
examples:
  - text: You fire 10 ammo for 6 extras, and spend 2 on hitting and 4 on Wounds.
    given: {rate: 10, on_hit: 2}
    expect: {damage: 12, ammo: 10}
