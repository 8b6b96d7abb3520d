name: Void Cathedral
summary: Great faith and high morale, but no patience with xenos.
flavour: Reliquaries, cloisters and a nave that seats much of the crew. The rest of the ship is built around it.
category: Facility
power_drawn: 1
space_used: 3
ship_points: 2
text: |
  **Reliquary of the Saints.** Creed objectives earn [[=points]] extra Achievement Points.

  **Ecclesiarchal Blessing.** The ship's characters get +[[=clergy_bonus]] on Interaction [[Tests]]
  with the Ecclesiarchy.

  **Demonstrable Faith.** Crew Morale rises by [[=morale_gain]], permanently. Every loss of Morale
  is [[=morale_saved]] smaller, but never less than [[=least_loss]].

  **Vox-Sermon.** Interaction and Willpower Tests to sway the crew get +[[=sermon_bonus]]. That
  includes the Extended Actions *Hold Fast!* and *Put Your Backs Into It!*

  **Suffer Not The Alien.** Any dealings with xenos cost [[=daily_loss]] Crew Morale a day. The
  ship's characters take -[[=xenos_penalty]] on Interaction Tests with them.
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
    unit: Morale
  xenos:
    name: Cost of dealing with xenos
    roll: days * daily_loss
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
  - {text: A loss of 4 Morale., of: faith, given: {loss: 4}, expect: 3}
  - {text: A loss of 1 stays at the minimum., of: faith, given: {loss: 1}, expect: 1}
  - {text: A week of trading with xenos., of: xenos, given: {days: 7}, expect: 7}
notes:
  - >-
    Each day with xenos is read as a loss of its own. It is already at the minimum, so Demonstrable
    Faith does not lessen it.
