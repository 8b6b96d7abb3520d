name: Grenade Launcher
summary: Lobs grenades over obstacles, with a blast of [[=area]] m².
flavour: Its shells fall where no rifle can reach.
type: Ranged
family: Launcher
area: 5
text: |
  One unaugmented human can carry and fire it. It takes many types of grenade. They have no
  propulsion, and their weight usually gives it a shorter range than other basic weapons.

  Fire it straight at a foe, or in an arc over obstacles and deep into a formation. Either way, the
  blast covers [[=area]] m².[^direct]
procedure: [range_steps, damage]
notes:
  - id: direct
    text: The source gives the area only for an arcing shot.
