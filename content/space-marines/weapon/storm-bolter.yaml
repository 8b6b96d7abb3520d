name: Storm Bolter
summary: A Terminator's bolter, which fires bursts and jams on doubles.
requires: [Terminator Armour]
category: Special
range: Rifle
damage: 8
shots: 40
jams: true
load: 3
bursts:
  - {ammo: 2, extras: 1}
  - {ammo: 4, extras: 3}
text: |
  Every attack is a burst. Spend each [[Rapid Fire|extra]] on +[[=Rapid Fire: to_hit]] to hit,
  +[[=Rapid Fire: more_wounds]] Wound, or [[=Rapid Fire: more_targets]] more target in the arena. Split
  the Wounds among the targets.

  An attack that jams it still counts.[^jam] Clearing the jam takes a move action.
procedure: attack
examples:
  - given: {rate: 4}
    expect: {damage: 11, jam: 1/10}
notes:
  - id: jam
    text: >-
      The draft does not say whether a jam stops the attack.
