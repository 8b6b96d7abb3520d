name: Initiative
aliases: [Action Queue, Turn Order]
summary: Test against TN [[=base_tn]] minus your Speed. The best result acts first.
text: |
  When combat starts, test Initiative. Your TN is [[=base_tn]] minus your Speed, modified by gear,
  Talents and the like.

  Everyone acts in order, from the most [[Levels of Success|levels of Success]] to the fewest. Your
  place in this action queue is **your initiative**.

  A tie goes to the higher Initiative level, then to the higher Speed. If you are still tied, test
  again against each other.
numbers:
  base_tn: 20
values:
  modifier: {name: TN modifier, default: 0, help: From gear and Talents. Lower is better.}
roll: base_tn - speed + modifier
unit: TN
label: false
procedure: action_queue
examples:
  - {given: {speed: 6}, expect: 14}
  - text: >-
      Three fighters each roll 2 levels of Success. The sergeant has Initiative 5. The scout and the
      Ork both have Initiative 3, but the scout has Speed 7 and the Ork Speed 4.
    of: action_queue
    given:
      fighters:
        - {name: Ork, successes: 2, initiative: 3, speed: 4}
        - {name: Scout, successes: 2, initiative: 3, speed: 7}
        - {name: Sergeant, successes: 2, initiative: 5, speed: 3}
    expect: {order: "Sergeant, Scout, Ork"}
