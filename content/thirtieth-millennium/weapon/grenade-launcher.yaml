name: Grenade Launcher
summary: Lobs grenades over obstacles.
flavour: Artillery for one.
type: Ranged
family: Launcher
area: 5
text: |
  One unaugmented human can carry and fire it. It takes many types of grenade, which have no
  propulsion of their own, so its range is usually shorter than other basic weapons'.

  Fire it straight at a foe, or in an arc over obstacles and deep into a formation. Its area of
  effect is [[=area]] m².
procedure: [range_steps, damage]
notes:
  - Its [[Weapon Cards|card]] is lost, so the GM supplies the figures that are not shown.
  - The source gives the area for an arcing shot. It is read as applying to a direct shot too.
