name: Scout
summary: A marine who kept to stealth and infiltration.
talent: Specialist
honour: true
text: |
  Every marine proves himself in [[Scout Armour|lighter armour]] first, learning to value his kit and
  to beat greater numbers by stealth and tactics, with no help coming. You kept that way of war. This
  is one of the [[Chapter Roles]].
