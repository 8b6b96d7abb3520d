name: Cryo-Vaults
summary: Frozen crew and passengers, who unsettle the waking.
flavour: Sleepers lie racked in the cold by the thousand. Nobody quite trusts the ones who get up.
category: Facility
power_drawn: 1
space_used: 2
ship_points: 1
text: |
  **Frozen Passengers.** Creed, Military and Trade objectives can each earn [[=points]] extra
  Achievement Points.

  **Sleeper Crew.** Crew Population rises by [[=population_gain]], permanently.

  **Void Tomb.** Crew Morale falls by [[=morale_drop]], permanently.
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
