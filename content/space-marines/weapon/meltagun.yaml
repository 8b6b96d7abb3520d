name: Meltagun
summary: The more shots it spends, the deeper it melts.
category: Special
range: Pistol
damage: 8
shots: 20
shots_per_attack: 5
wounds_per_shot: 2
soak_per_shot: 2
load: 3
text: |
  Fire up to [[=shots_per_attack]] shots at once. Every one adds [[=wounds_per_shot]] Wounds, and
  ignores [[=soak_per_shot]] soak.
notes:
  - id: first_shot
    text: The first shot is read as adding its Wounds too.
procedure: attack
examples:
  - text: Five shots at once.
    given: {fired: 5}
    expect: {damage: 18, ignored: 10}
