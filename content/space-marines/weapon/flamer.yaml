name: Flamer
summary: Sprays a group, or drowns one foe in fire.
category: Special
range: Pistol
shots: 12
shots_per_attack: 3
wounds_per_shot: 4
targets_per_shot: 2
hit_per_shot: 4
load: 3
text: |
  Fire up to [[=shots_per_attack]] shots in a shooting or combat attack. Each is spent on one thing:
  [[=wounds_per_shot]] Wounds, [[=targets_per_shot]] more targets or +[[=hit_per_shot]] to hit.
notes:
  - id: targets
    text: The draft does not share a flamer's damage among its targets, so each takes all of it.
procedure: attack
examples:
  - text: All three shots go on Wounds.
    given: {fired: 3}
    expect: {damage: 12}
