name: Pistol Flamer
summary: A small flamer for close work.
aliases: [Hand Flamer]
category: Sidearm
shots: 6
max_range: 1
shots_per_attack: 3
wounds_per_shot: 4
targets_per_shot: 2
hit_per_shot: 4
load: 0.5
text: |
  Fire up to [[=shots_per_attack]] shots in one shooting or combat attack. Spend each shot on one of
  these:

  - [[=wounds_per_shot]] Wounds
  - +[[=targets_per_shot]] targets
  - +[[=hit_per_shot]] to hit

  Every target takes the full Wounds.
procedure: attack
examples:
  - given: {fired: 3, on_hit: 1}
    expect: {damage: 8, ammo: 3}
