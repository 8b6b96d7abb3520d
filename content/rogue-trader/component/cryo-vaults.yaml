name: Cryo-Vaults
summary: +[[=population_gain]] Crew Population, -[[=morale_drop]] Crew Morale, +[[=points]] Achievement Points for Creed, Military or Trade.
flavour: Sleepers lie racked in the cold like the dead. The crew distrust anyone who is woken.
category: Facility
power_drawn: 1
space_used: 2
ship_points: 1
text: |
  The vaults hold frozen crew or passengers beyond your ship's normal capacity.

  **Frozen Passengers.** You may gain [[=points]] extra Achievement Points towards a Creed, Military
  or Trade objective.

  **Sleeper Crew.** Permanently raise Crew Population by [[=population_gain]].

  **Void Tomb.** Permanently reduce Crew Morale by [[=morale_drop]].
numbers:
  points: 50
  population_gain: 3
  morale_drop: 2
effects:
  - {to: achievement, of: Creed, add: points}
  - {to: achievement, of: Military, add: points}
  - {to: achievement, of: Trade, add: points}
  - {to: population, add: population_gain}
  - {to: morale, add: -morale_drop}
