name: Storm Bolter
summary: A Terminator's fast-firing bolter, which can jam.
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
  It always fires in [[Rapid Fire|bursts]], at one of the rates below. Doubles on the roll to hit jam
  it, and clearing it is a move action.
notes:
  - id: jam
    text: The attack that jams it is read as still being made.
procedure: attack
examples:
  - text: Ten of the 100 rolls are doubles.
    given: {rate: 4}
    expect: {damage: 11, jam: 1/10}
