name: Frag Missile
summary: Fills an arena with shrapnel.
category: Missile
requires: [Missile Launcher]
damage: 2d5
damage_in_cover: 1d5
dodge: 10
text: |
  Everyone in an [[Arenas|arena]] is caught. Where there is cover, passing a [[Daring]] test at
  difficulty [[=dodge]] cuts the Wounds to [[=damage_in_cover]].
procedure: attack
examples:
  - text: Unarmoured and caught in the open, a target takes all of it.
    given: {target: none}
    dice: [5, 5, 3, 4]
    expect: {wounds: 7}
