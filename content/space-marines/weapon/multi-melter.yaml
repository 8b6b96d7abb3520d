name: Multi-Melter
summary: A meltagun that can spend more shots at once.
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
  Fire up to [[=shots_per_attack]] shots at once. Every one adds [[=wounds_per_shot]] Wounds, and
  ignores [[=soak_per_shot]] soak.
notes:
  - id: first_shot
    text: The first shot is read as adding its Wounds too.
procedure: attack
examples:
  - text: Eight shots at once.
    given: {fired: 8}
    expect: {damage: 24, ignored: 16}
