name: Grenade Launcher
summary: Fires any grenade.
category: Special
range: Rifle
other_ranges: [Pistol]
fires: Grenade
load: 3
text: As a gun, it has a rifle's [[Gun Ranges|range]]. A Terminator's launcher has a pistol's.
notes: The draft does not say how many grenades it holds.
procedure: attack
examples:
  - text: It fires a plasma grenade.
    given: {payload: Plasma Grenade}
    expect: {damage: 10, ignored: 6}
