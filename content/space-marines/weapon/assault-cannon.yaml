name: Assault Cannon
summary: A Terminator's rotary cannon, for long bursts.
requires: [Terminator Armour, Heavy Weapons]
category: Heavy
range: Rifle
damage: 10
shots: 30
critical: +5
load: 7
bursts:
  - {ammo: 1, extras: 0}
  - {ammo: 2, extras: 1}
  - {ammo: 4, extras: 2}
  - {ammo: 6, extras: 3}
  - {ammo: 8, extras: 4}
  - {ammo: 10, extras: 5}
text: |
  Choose one rate of fire a round. Spend each [[Rapid Fire|extra]] on +[[=Rapid Fire: to_hit]] to hit,
  +[[=Rapid Fire: more_wounds]] Wound, or [[=Rapid Fire: more_targets]] more target in the arena. Split
  the Wounds among the targets.
procedure: attack
examples:
  - text: You fire 10 ammo, and spend all 5 extras on Wounds.
    given: {rate: 10}
    expect: {damage: 15}
