name: Shock Maul
aliases: [Power Maul]
summary: An electric club, made to subdue.
flavour: Carried by Arbites, Astartes and anyone with a press gang to hurry along.
type: Melee
family: Shock
text: |
  It is meant to incapacitate with an electric shock, not to kill, and usually leaves only small
  burns. Its field can be set to knock out a victim or to hole a wall, and the discharge can burn
  badly and disrupt the nerves.

  A **Power Maul** is the same weapon with a lethal power field.
procedure: damage
notes:
  - Its [[Weapon Cards|card]] is lost, so the GM supplies the figures that are not shown.
