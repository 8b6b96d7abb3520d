name: Scout Armour
aliases: [Scout Armor]
summary: "A new marine's armour, which soaks up to [[=Armour by Attack Roll: rows.8-10.Super heavy]] Wounds."
grade: Super heavy
text: |
  Subtract the [[Armour by Attack Roll|soak]] from the Wounds of each hit on you.
