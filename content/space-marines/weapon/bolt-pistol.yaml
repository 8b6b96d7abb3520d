name: Bolt Pistol
summary: A marine's usual sidearm.
category: Sidearm
range: Pistol
damage: 8
shots: 10
load: 0.5
text: It fires single shots, as [[Ranged Combat]] describes.
procedure: attack
examples:
  - text: In the same arena it has +2, so only 10 of the 100 rolls miss.
    given: {distance: 0}
    expect: {hit: 9/10, damage: 8}
