name: Bolter
summary: A marine's standard gun, which always fires a burst.
aliases: [Boltgun]
category: Assault
range: Rifle
damage: 8
shots: 20
load: 1
bursts:
  - {ammo: 1, extras: 1}
  - {ammo: 2, extras: 2}
text: |
  Every attack is a burst. Spend each [[Rapid Fire|extra]] on +[[=Rapid Fire: to_hit]] to hit,
  +[[=Rapid Fire: more_wounds]] Wound, or [[=Rapid Fire: more_targets]] more target in the arena. Split
  the Wounds among the targets.
procedure: attack
examples:
  - text: You fire a long burst, and spend both extras on Wounds.
    given: {rate: 2}
    expect: {damage: 10, ammo: 2}
  - text: You roll 11 against power armour, which soaks 8 of your 9 Wounds. The suit takes the one that is left.
    given: {target: Power Armour}
    dice: [5, 6]
    expect: {wounds: 0, to_armour: 1}
