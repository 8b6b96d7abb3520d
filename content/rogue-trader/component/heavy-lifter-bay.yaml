name: Heavy Lifter Bay
summary: A fleet of cargo craft that doubles as a boarding force.
flavour: Enough lifters to work a mine, survey a world or land a regiment, whether on a planet or on someone else's deck.
category: Hangar bay
power_drawn: 1
space_used: 2
ship_points: 2
hulls: [Transport]
text: |
  **Improvised Assault Craft.** Command [[Tests]] get +[[=command_bonus]] when you board an enemy
  or make a Hit and Run attack.

  **Heavy Spacelift Capacity.** Criminal, Exploration, Military and Trade objectives each earn
  [[=points]] extra Achievement Points.
numbers:
  command_bonus: 10
  points: 50
effects:
  - {to: test, of: Command, add: command_bonus, when: boarding or making a Hit and Run attack}
  - {to: achievement, of: Criminal, add: points}
  - {to: achievement, of: Exploration, add: points}
  - {to: achievement, of: Military, add: points}
  - {to: achievement, of: Trade, add: points}
