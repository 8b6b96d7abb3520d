name: Plasma Rifle
summary: A short-ranged gun that ignores [[=soak]] soak.
aliases: [Plasma Gun]
category: Special
range: Pistol
damage: 10
shots: 10
soak: 6
critical: +5
load: 3
energy: true
text: |
  Each attack fires one shot. [[Ranged Combat|Reloading]] takes a focus action.
procedure: attack
examples:
  - given: {distance: 4}
    expect: {hit: 16/25}
