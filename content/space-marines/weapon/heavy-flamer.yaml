name: Heavy Flamer
summary: A flamer with twice the fire.
requires: [Heavy Weapons]
category: Heavy
range: Pistol
shots: 24
shots_per_attack: 6
wounds_per_shot: 4
targets_per_shot: 2
hit_per_shot: 4
load: 7
text: |
  Fire up to [[=shots_per_attack]] shots in a shooting or combat attack. Each is spent on one thing:
  [[=wounds_per_shot]] Wounds, [[=targets_per_shot]] more targets or +[[=hit_per_shot]] to hit.
notes:
  - id: targets
    text: The draft does not share a flamer's damage among its targets, so each takes all of it.
procedure: attack
examples:
  - text: Of six shots, two go on more targets.
    given: {fired: 6, on_other: 2}
    expect: {damage: 16, targets: 5}
