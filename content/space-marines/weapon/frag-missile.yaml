name: Frag Missile
summary: Shrapnel hits everyone in an arena.
category: Missile
requires: [Missile Launcher]
damage: 2d5
damage_in_cover: 1d5
dodge: 10
text: |
  It hits everyone in one [[Arenas|arena]]. If there is cover, anyone who passes a [[Daring]] test at
  difficulty [[=dodge]] takes only [[=damage_in_cover]] Wounds.
procedure: attack
examples:
  - given: {target: none}
    dice: [5, 5, 3, 4]
    expect: {wounds: 7}
