name: Scholarium
summary: +[[=skill_gain]] crew skill, +[[=population_gain]] Crew Population and [[=yearly_gain]] more each year.
flavour: Whole families live and die aboard. Here their children learn the work that they will inherit.
category: Facility
power_drawn: 1
space_used: 1
ship_points: 3
text: |
  **Nurseries.** Permanently raise Crew Population by [[=population_gain]]. It rises by another
  [[=yearly_gain]] every year.[^growth]

  **Officer Training.** Raise crew skill by [[=skill_gain]].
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
    shown: false
effects:
  - {to: population, add: population_gain + years * yearly_gain, label: false}
  - {to: crew_skill, add: skill_gain}
notes:
  - id: growth
    text: The source sets no limit to this growth, so the builder sets none.
examples:
  - {of: nurseries, given: {years: 3}, expect: 5}
