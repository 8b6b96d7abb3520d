name: Lascannon
summary: One beam that goes through almost anything.
requires: [Heavy Weapons]
category: Heavy
range: Rifle
damage: 12
shots: 20
soak: 10
critical: 5
load: 7
text: It fires single shots, as [[Ranged Combat]] describes.
procedure: attack
examples:
  - text: On a 20, Terminator armour has only its extra soak, and 5 of that is left.
    given: {target: Terminator Armour}
    dice: [10, 10]
    expect: {wounds: 3, to_armour: 4}
