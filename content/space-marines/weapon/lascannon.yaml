name: Lascannon
summary: One beam that ignores [[=soak]] soak.
requires: [Heavy Weapons]
category: Heavy
range: Rifle
damage: 12
shots: 20
soak: 10
critical: +5
load: 7
energy: true
text: |
  Each attack fires one shot. [[Ranged Combat|Reloading]] takes a focus action.
procedure: attack
examples:
  - text: You roll 20 against Terminator armour. You ignore 10 of its 15 soak, so 7 of your 12 Wounds get through.
    given: {target: Terminator Armour}
    dice: [10, 10]
    expect: {wounds: 3, to_armour: 4}
