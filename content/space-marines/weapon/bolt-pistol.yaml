name: Bolt Pistol
summary: A marine's usual sidearm.
category: Sidearm
range: Pistol
damage: 8
shots: 10
load: 0.5
text: |
  Each attack fires one shot. [[Ranged Combat|Reloading]] takes a focus action.
procedure: attack
examples:
  - given: {distance: 0}
    expect: {hit: 9/10, damage: 8}
