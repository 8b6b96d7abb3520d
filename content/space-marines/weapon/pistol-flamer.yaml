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
  Fire up to [[=shots_per_attack]] shots in a shooting or combat attack. Each is spent on one thing:
  [[=wounds_per_shot]] Wounds, [[=targets_per_shot]] more targets or +[[=hit_per_shot]] to hit.
notes:
  - id: targets
    text: The draft does not share a flamer's damage among its targets, so each takes all of it.
procedure: attack
examples:
  - text: Two shots go on Wounds and one on hitting.
    given: {fired: 3, on_hit: 1}
    expect: {damage: 8, ammo: 3}
