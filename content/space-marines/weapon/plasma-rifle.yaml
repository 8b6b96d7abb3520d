name: Plasma Rifle
summary: A short-ranged gun that burns through armour.
aliases: [Plasma Gun]
category: Special
range: Pistol
damage: 10
shots: 10
soak: 6
critical: 5
load: 3
text: Despite its name, it has a pistol's [[Gun Ranges|range]].
procedure: attack
examples:
  - text: Four arenas away it has -2, so 36 of the 100 rolls miss.
    given: {distance: 4}
    expect: {hit: 16/25}
