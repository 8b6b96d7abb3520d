name: Scholarium
summary: Nurseries and schools that grow a larger, better crew.
flavour: Whole families live and die aboard. Here their children learn the work that they will inherit.
category: Facility
power_drawn: 1
space_used: 1
ship_points: 3
text: |
  **Nurseries.** Crew Population rises by [[=population_gain]], permanently, and by
  [[=yearly_gain]] more each year.

  **Officer Training.** Crew skill rises by [[=skill_gain]].
numbers:
  population_gain: 2
  yearly_gain: 1
  skill_gain: 5
values:
  years: {name: Years since fitting, default: 0, min: 0}
rolls:
  nurseries:
    name: Population gained
    roll: population_gain + years * yearly_gain
effects:
  - {to: population, add: population_gain + years * yearly_gain}
  - {to: crew_skill, add: skill_gain}
notes:
  - The source marks this component with an asterisk, but has no footnote for it.
  - The source writes the rise in crew skill with a per cent sign. It is read as points added to the skill.
  - The source sets no limit to the yearly growth.
examples:
  - {text: Three years after it is fitted., of: nurseries, given: {years: 3}, expect: 5}
