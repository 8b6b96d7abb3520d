name: Initiative
aliases: [Action Queue, Turn Order]
summary: A test whose target falls as Speed rises, and which sets the order of play.
text: |
  When combat starts, everyone tests Initiative. The TN is [[=base_tn]] minus Speed, adjusted for
  gear, Talents and the like. More [[Levels of Success|levels of Success]] go earlier in the action
  queue.

  A tie goes to the higher Initiative level, and then to the higher Speed. Anyone still tied tests
  again, and settles it in the same way.
numbers:
  base_tn: 20
values:
  modifier: {name: TN modifier, default: 0, help: From gear and Talents. Lower is better.}
roll: base_tn - speed + modifier
unit: TN
procedure: action_queue
notes:
  - The source speaks of both a Speed value and a Speed level. They are read as one number.
examples:
  - {text: A trooper with Speed 6., given: {speed: 6}, expect: 14}
  - text: Three fighters have 2 levels each. Initiative puts the sergeant first, and Speed parts the others.
    of: action_queue
    given:
      fighters:
        - {name: Ork, successes: 2, initiative: 3, speed: 4}
        - {name: Scout, successes: 2, initiative: 3, speed: 7}
        - {name: Sergeant, successes: 2, initiative: 5, speed: 3}
    expect: {order: "Sergeant, Scout, Ork"}
