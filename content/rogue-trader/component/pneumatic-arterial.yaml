name: Pneumatic Arterial
summary: +[[=command_bonus]] to repel boarders, +[[=repair_bonus]] to Emergency Repairs. Its costs depend on the hull.
flavour: Transit tubes rush cargo, armsmen and repair teams to wherever they are needed.
category: Augment
power_drawn: &power 2
space_used: &space 3
ship_points: &points 3
hulls: [Transport, Raider, Frigate, Light Cruiser, Cruiser]
hull_costs:
  - hulls: [Transport, Raider, Frigate]
    power_drawn: *power
    space_used: *space
    ship_points: *points
  - hulls: [Light Cruiser, Cruiser]
    power_drawn: 3
    space_used: 4
    ship_points: 2
outside_conflicts: [Tenebro-Maze]
text: |
  **Armsmen Deployment.** You get +[[=command_bonus]] to Command [[Tests]] when you defend against
  boarders or a Hit and Run attack.

  **Repair Teams.** You get +[[=repair_bonus]] to Emergency Repair Tests.

  **Evacuation.** When you lose Crew Population to fire, depressurisation or other component damage,
  reduce the loss by [[=crew_saved]], to a minimum of [[=least_loss]].

  You cannot fit it to a ship that has a [[=outside_conflicts]] (core book).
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
    shown: false
    unit: Population
effects:
  - {to: test, of: Command, add: command_bonus, when: repelling boarders or a Hit and Run attack}
  - {to: test, of: Emergency Repair, add: repair_bonus}
  - to: population_loss
    add: -crew_saved
    when: from fire, depressurisation or other damage to components
examples:
  - {of: evacuation, given: {loss: 3}, expect: 2}
  - {of: evacuation, given: {loss: 1}, expect: 1}
