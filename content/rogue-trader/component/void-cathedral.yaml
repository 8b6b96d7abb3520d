name: Void Cathedral
summary: +[[=morale_gain]] Crew Morale, +[[=points]] Achievement Points for Creed, -[[=xenos_penalty]] to Interaction with xenos.
flavour: Reliquaries, cloisters and a nave that seats much of the crew. The rest of the ship is built around it.
category: Facility
power_drawn: 1
space_used: 3
ship_points: 2
text: |
  **Reliquary of the Saints.** You gain [[=points]] extra Achievement Points towards a Creed
  objective.

  **Ecclesiarchal Blessing.** Characters from your ship get +[[=clergy_bonus]] to Interaction
  [[Tests]] with the Ecclesiarchy.

  **Demonstrable Faith.** Permanently raise Crew Morale by [[=morale_gain]]. Reduce every loss of
  Morale by [[=morale_saved]], to a minimum of [[=least_loss]].

  **Vox-Sermon.** You get +[[=sermon_bonus]] to Interaction and Willpower Tests to sway the crew,
  including the Extended Actions *Hold Fast!* and *Put Your Backs Into It!*

  **Suffer Not The Alien.** Lose [[=daily_loss]] Crew Morale on each day that you have any dealings
  with xenos.[^xenos] Characters from your ship take -[[=xenos_penalty]] to Interaction Tests with
  them.
numbers:
  points: 150
  clergy_bonus: 10
  morale_gain: 5
  morale_saved: 1
  least_loss: 1
  sermon_bonus: 10
  daily_loss: 1
  xenos_penalty: 10
values:
  loss: {name: Morale loss, default: 3, min: 0}
  days: {name: Days with xenos, default: 1, min: 0}
rolls:
  faith:
    name: Loss after Demonstrable Faith
    roll: min(loss, max(least_loss, loss - morale_saved))
    shown: false
    unit: Morale
  xenos:
    name: Cost of dealing with xenos
    roll: days * daily_loss
    shown: false
    unit: Morale
effects:
  - {to: achievement, of: Creed, add: points}
  - {to: morale, add: morale_gain}
  - {to: morale_loss, add: -morale_saved}
  - {to: morale, add: -daily_loss, when: each day of dealings with xenos}
  - {to: test, of: Interaction, add: clergy_bonus, when: with the Ecclesiarchy}
  - {to: test, of: Interaction, add: sermon_bonus, when: to sway the crew}
  - {to: test, of: Willpower, add: sermon_bonus, when: to sway the crew}
  - {to: test, of: Interaction, add: -xenos_penalty, when: with xenos}
examples:
  - {of: faith, given: {loss: 4}, expect: 3}
  - {of: faith, given: {loss: 1}, expect: 1}
  - {of: xenos, given: {days: 7}, expect: 7}
notes:
  - id: xenos
    text: Each day is read as a separate loss, too small for Demonstrable Faith to reduce.
