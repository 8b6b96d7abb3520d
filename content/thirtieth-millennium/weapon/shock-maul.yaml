name: Shock Maul
aliases: [Power Maul]
summary: An electric club, made to subdue.
flavour: Arbites and Astartes carry it. It breaks up crowds and drives forced labour.
type: Melee
family: Shock
text: |
  Its shock is meant to incapacitate, and usually leaves only minor burns. You can set its field to
  knock a victim out or to smash a hole in a wall, as the GM judges. The discharge can burn badly and
  disrupt the nerves.

  A **Power Maul** is the same weapon with a lethal power field.
procedure: damage
