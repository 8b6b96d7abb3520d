name: Heavy Flamer
summary: A flamer that fires up to [[=shots_per_attack]] shots an attack.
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
  Fire up to [[=shots_per_attack]] shots in one shooting or combat attack. Spend each shot on one of
  these:

  - [[=wounds_per_shot]] Wounds
  - +[[=targets_per_shot]] targets
  - +[[=hit_per_shot]] to hit

  Every target takes the full Wounds.
procedure: attack
examples:
  - text: You fire 6 shots, and spend 2 on more targets and 4 on Wounds.
    given: {fired: 6, on_other: 2}
    expect: {damage: 16, targets: 5}
