name: Plasma Pistol
summary: A sidearm that ignores [[=soak]] soak.
category: Sidearm
range: Pistol
damage: 8
shots: 10
soak: 4
critical: +5
load: 0.5
energy: true
text: |
  Each attack fires one shot. [[Ranged Combat|Reloading]] takes a focus action.
procedure: attack
examples:
  - given: {target: Power Armour}
    dice: [6, 6]
    expect: {wounds: 2, to_armour: 2}
