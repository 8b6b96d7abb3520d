name: Power Armour
aliases: [Power Armor]
summary: A marine's sealed and powered suit, with +[[=soak]] soak.
grade: Super heavy
soak: 5
powered: true
life_support: 72
text: |
  Wounds that get past the soak go in turn to the [[Powered Suits|suit]] and to you, the suit first. For
  each that the suit takes, choose: it loses [[=Powered Suits: wear]] soak or one system.

  You do +[[=Powered Suits: assist]] Wounds in melee, which a weapon's listed Wounds include. Subtract
  [[=Powered Suits: drugs]] from critical rolls against you.

  **Without power,** you move at half speed, and have -[[=dead_weight]] to hit and on attribute rolls.
numbers: {dead_weight: 5}
