name: Terminator Armour
aliases: [Terminator Armor, Tactical Dreadnought Armour]
summary: The First Company's suit, with +[[=soak]] soak.
requires: [First Company]
grade: Super heavy
soak: 15
powered: true
life_support: 150
text: |
  Wounds that get past the soak go in turn to the [[Powered Suits|suit]] and to you, the suit first. For
  each that the suit takes, choose: it loses [[=Powered Suits: wear]] soak or one system.

  You do +[[=Powered Suits: assist]] Wounds in melee, which a weapon's listed Wounds include. Subtract
  [[=Powered Suits: drugs]] from critical rolls against you.

  **Without power,** you cannot move, except to work the emergency exit.
