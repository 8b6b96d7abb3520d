name: Pneumatic Arterial
summary: Transit tubes that rush crews to trouble. Its costs depend on the hull.
flavour: Cargo, armsmen and repair gangs are shot through the ship in tubes, and mostly arrive the right way up.
category: Augment
power_drawn: 2
space_used: 3
ship_points: 3
hulls: [Transport, Raider, Frigate, Light Cruiser, Cruiser]
hull_costs:
  - hulls: [Light Cruiser, Cruiser]
    power_drawn: 3
    space_used: 4
    ship_points: 2
outside_conflicts: [Tenebro-Maze]
text: |
  **Armsmen Deployment.** Command [[Tests]] get +[[=command_bonus]] to repel boarders or a Hit and
  Run attack.

  **Repair Teams.** Emergency Repair Tests get +[[=repair_bonus]].

  **Evacuation.** Fire, depressurisation and other damage to components cost [[=crew_saved]] less
  Crew Population, but never less than [[=least_loss]].

  A ship that has a Tenebro-Maze cannot fit it.
numbers:
  command_bonus: 10
  repair_bonus: 10
  crew_saved: 1
  least_loss: 1
values:
  loss: {name: Population loss, default: 3, min: 0}
rolls:
  evacuation:
    name: Loss after Evacuation
    roll: min(loss, max(least_loss, loss - crew_saved))
    unit: Population
effects:
  - {to: test, of: Command, add: command_bonus, when: repelling boarders or a Hit and Run attack}
  - {to: test, of: Emergency Repair, add: repair_bonus}
  - to: population_loss
    add: -crew_saved
    when: from fire, depressurisation or other damage to components
notes:
  - The source marks this component with an asterisk, but has no footnote for it.
  - It costs fewer ship points on the larger hulls. That is what the source's table says.
  - The Tenebro-Maze is in the core book.
examples:
  - {text: A fire that would cost 3 Population., of: evacuation, given: {loss: 3}, expect: 2}
  - {text: A loss of 1 stays at the minimum., of: evacuation, given: {loss: 1}, expect: 1}
