name: Promenade
summary: A lawful market that cheers the crew.
flavour: The dealing that once went on in the bilges now has stalls, lamps and somewhere to sit.
category: Facility
power_drawn: 1
space_used: 3
ship_points: 2
text: |
  **Rest and Recreation.** Crew Morale rises by [[=morale_gain]], permanently.

  **Free Market.** Any Criminal or Trade endeavour earns [[=points]] Achievement Points.
numbers:
  morale_gain: 3
  points: 50
effects:
  - {to: morale, add: morale_gain}
  - {to: achievement, of: Criminal, add: points}
  - {to: achievement, of: Trade, add: points}
notes:
  - >-
    The source gives these points to an endeavour, where other components give theirs to an
    objective. The builder adds them in with the objectives of the same type.
