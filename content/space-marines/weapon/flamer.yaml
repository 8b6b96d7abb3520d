name: Flamer
summary: Sprays a group or one foe, with up to [[=shots_per_attack]] shots an attack.
category: Special
range: Pistol
shots: 12
shots_per_attack: 3
wounds_per_shot: 4
targets_per_shot: 2
hit_per_shot: 4
load: 3
text: |
  Fire up to [[=shots_per_attack]] shots in one shooting or combat attack. Spend each shot on one of
  these:

  - [[=wounds_per_shot]] Wounds
  - +[[=targets_per_shot]] targets
  - +[[=hit_per_shot]] to hit

  Every target takes the full Wounds.[^targets]
procedure: attack
examples:
  - given: {fired: 3}
    expect: {damage: 12}
notes:
  - id: targets
    text: >-
      The draft splits a burst's Wounds among its targets, but not those of any flamer.
