name: Hexagrammatic Cells
summary: A warded prison that also calms warp travel.
flavour: The Inquisition's way of shipping rogue psykers and the possessed. The crew would rather not know who is inside.
category: Facility
power_drawn: 2
space_used: 1
ship_points: 2
text: |
  **Rumours of Warpcraft.** Crew Morale falls by [[=morale_drop]], permanently.

  **Warp Containment.** Make one Warp Travel Encounters roll per [[=days_per_roll]] full days in
  the warp, and at least [[=fewest_rolls]] a trip. Psychic and warp attacks do [[=morale_saved]]
  less damage to Crew Morale.

  **Dark Harvest.** Objectives that involve carrying, holding, suppressing or protecting psykers
  earn [[=points]] extra Achievement Points.
numbers:
  morale_drop: 3
  days_per_roll: 10
  fewest_rolls: 1
  morale_saved: 1
  points: 100
values:
  days: {name: Days in the warp, default: 30, min: 0}
rolls:
  encounters:
    name: Warp encounter rolls
    roll: max(fewest_rolls, floor(days / days_per_roll))
effects:
  - {to: morale, add: -morale_drop}
  - {to: morale_loss, add: -morale_saved, when: from psychic or warp attacks}
  - {to: achievement, of: Psykers, add: points}
notes:
  - The Warp Travel Encounters table is in the core book.
examples:
  - {text: A voyage of 29 days., of: encounters, given: {days: 29}, expect: 2}
  - {text: A hop of 4 days still needs its roll., of: encounters, given: {days: 4}, expect: 1}
