name: Terminator Armour
aliases: [Terminator Armor, Tactical Dreadnought Armour]
summary: The heaviest suit, worn by the First Company.
requires: [First Company]
grade: Super heavy
soak: 15
powered: true
life_support: 150
text: It has every system of [[Powered Suits]]. If its power fails, all you can do is work the emergency exit.
