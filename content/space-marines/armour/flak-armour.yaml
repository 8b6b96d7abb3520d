name: Flak Armour
aliases: [Flak Armor]
summary: "A soldier's armour, which soaks up to [[=Armour by Attack Roll: rows.8-10.Medium]] Wounds."
grade: Medium
text: |
  Subtract the [[Armour by Attack Roll|soak]] from the Wounds of each hit on you.
