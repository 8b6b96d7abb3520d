name: Grenade Launcher
summary: Fires any grenade.
category: Special
range: Rifle
other_ranges: [Pistol]
fires: Grenade
load: 3
text: |
  As a gun, it has rifle range. A Terminator's launcher has pistol range. The GM decides how many shots
  it holds.

  It fires any grenade, with that grenade's effects. The Wounds are [[=Frag Grenade: damage]] for
  [[Frag Grenade|frag]], [[=Krak Grenade: damage]] for [[Krak Grenade|krak]], [[=Melta Bomb: damage]]
  for [[Melta Bomb|melta]] and [[=Plasma Grenade: damage]] for [[Plasma Grenade|plasma]].
procedure: attack
examples:
  - given: {payload: Plasma Grenade}
    expect: {damage: 10, ignored: 6}
