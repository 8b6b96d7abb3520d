name: Meltagun
summary: Each shot adds [[=wounds_per_shot]] Wounds and ignores [[=soak_per_shot]] soak.
category: Special
range: Pistol
damage: 8
shots: 20
shots_per_attack: 5
wounds_per_shot: 2
soak_per_shot: 2
load: 3
text: |
  Fire up to [[=shots_per_attack]] shots in one attack. Each shot, including the first,[^first_shot]
  adds [[=wounds_per_shot]] Wounds and ignores [[=soak_per_shot]] soak.
procedure: attack
examples:
  - text: You fire 5 shots in one attack.
    given: {fired: 5}
    expect: {damage: 18, ignored: 10}
notes:
  - id: first_shot
    text: >-
      "Each shot" could also mean each after the first, here and for the multi-melter.
