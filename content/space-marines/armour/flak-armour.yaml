name: Flak Armour
aliases: [Flak Armor]
summary: A common soldier's protection.
grade: Medium
text: It stops Wounds only when the [[Armour by Attack Roll|attack roll]] is low.
