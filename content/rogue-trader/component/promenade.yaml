name: Promenade
summary: +[[=morale_gain]] Crew Morale, +[[=points]] Achievement Points for Criminal or Trade.
flavour: A sanctioned market, where the crew trade, add to their rations and spend their hours off duty.
category: Facility
power_drawn: 1
space_used: 3
ship_points: 2
text: |
  **Rest and Recreation.** Permanently raise Crew Morale by [[=morale_gain]].

  **Free Market.** You gain [[=points]] Achievement Points on any Criminal or Trade
  endeavour.[^endeavour]
numbers:
  morale_gain: 3
  points: 50
effects:
  - {to: morale, add: morale_gain}
  - {to: achievement, of: Criminal, add: points}
  - {to: achievement, of: Trade, add: points}
notes:
  - id: endeavour
    text: Other components give their points to an objective. The builder adds both sorts together.
