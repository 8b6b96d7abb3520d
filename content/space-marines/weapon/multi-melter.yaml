name: Multi-Melter
summary: A meltagun that fires up to [[=shots_per_attack]] shots an attack.
aliases: [Multi-Melta]
requires: [Heavy Weapons]
category: Heavy
range: Pistol
damage: 8
shots: 40
shots_per_attack: 8
wounds_per_shot: 2
soak_per_shot: 2
load: 7
text: |
  Fire up to [[=shots_per_attack]] shots in one attack. Each shot, including the first, adds
  [[=wounds_per_shot]] Wounds and ignores [[=soak_per_shot]] soak.
procedure: attack
examples:
  - given: {fired: 8}
    expect: {damage: 24, ignored: 16}
