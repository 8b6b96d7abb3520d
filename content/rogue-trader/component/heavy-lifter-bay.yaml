name: Heavy Lifter Bay
summary: +[[=command_bonus]] to board or Hit and Run, +[[=points]] Achievement Points for Criminal, Exploration, Military or Trade.
flavour: Swarms of cargo craft, which in battle can put hundreds of troops on an enemy's decks.
category: Hangar bay
power_drawn: 1
space_used: 2
ship_points: 2
hulls: [Transport]
text: |
  You have enough lifters to work a large mine, move an Imperial Guard regiment or survey a planet.

  **Improvised Assault Craft.** You get +[[=command_bonus]] to Command [[Tests]] when you board an
  enemy ship or make a Hit and Run attack.

  **Heavy Spacelift Capacity.** You gain [[=points]] extra Achievement Points towards a Criminal,
  Exploration, Military or Trade objective.
numbers:
  command_bonus: 10
  points: 50
effects:
  - {to: test, of: Command, add: command_bonus, when: boarding or making a Hit and Run attack}
  - {to: achievement, of: Criminal, add: points}
  - {to: achievement, of: Exploration, add: points}
  - {to: achievement, of: Military, add: points}
  - {to: achievement, of: Trade, add: points}
