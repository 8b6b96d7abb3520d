name: Hexagrammatic Cells
summary: Suppresses psykers. One warp encounter roll every [[=days_per_roll]] days, -[[=morale_drop]] Crew Morale.
flavour: The Inquisition's way of shipping renegade psykers. The crew would rather not know who is inside.
category: Facility
power_drawn: 2
space_used: 1
ship_points: 2
text: |
  The cells suppress daemons and even the strongest psychic powers. They keep the possessed and the
  warp-twisted from doing harm.

  **Rumours of Warpcraft.** Permanently reduce Crew Morale by [[=morale_drop]].

  **Warp Containment.** Make only one Warp Travel Encounters roll (core book) for every
  [[=days_per_roll]] full days in the warp, and at least [[=fewest_rolls]] on each trip. Reduce Crew
  Morale losses from psychic or warp attacks by [[=morale_saved]].

  **Dark Harvest.** You gain [[=points]] extra Achievement Points towards an objective that involves
  transporting, containing, suppressing or protecting psykers.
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
    label: false
    unit: encounter rolls
effects:
  - {to: morale, add: -morale_drop}
  - {to: morale_loss, add: -morale_saved, when: from psychic or warp attacks}
  - {to: achievement, of: Psykers, add: points}
examples:
  - {text: You spend 29 days in the warp., of: encounters, given: {days: 29}, expect: 2}
  - {of: encounters, given: {days: 4}, expect: 1}
