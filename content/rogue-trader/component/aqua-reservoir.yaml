name: Aqua-Reservoir
summary: Water for long voyages, fires and hot lances.
flavour: A lake in the hold, with pipes to every deck.
category: Facility
power_drawn: 0
space_used: 4
ship_points: 1
text: |
  **Water Supplies.** The ship can stay at void [[=longer]]% longer before it starts to lose Crew
  Population or Morale.

  **Fire Suppression.** Command [[Tests]] to put out fires get +[[=command_bonus]]. Fires cost
  [[=fire_saved]] less Crew Population, and as much less Morale.

  **Lance Coolant.** All the ship's lances do +[[=lance_bonus]] damage.

  **Unbalanced.** Manoeuvrability falls by [[=handling_drop]].
numbers:
  longer: 50
  command_bonus: 20
  fire_saved: 2
  lance_bonus: 1
  handling_drop: 5
values:
  usual_days: {name: Usual days at void, min: 0, help: From the core book.}
rolls:
  supplies:
    name: Time at void
    roll: usual_days + usual_days * longer / 100
    unit: days
effects:
  - {to: void_time, add: longer}
  - {to: test, of: Command, add: command_bonus, when: putting out fires}
  - {to: population_loss, add: -fire_saved, when: from fires}
  - {to: morale_loss, add: -fire_saved, when: from fires}
  - {to: lance_damage, add: lance_bonus}
  - {to: manoeuvrability, add: -handling_drop}
notes:
  - >-
    The source writes the loss of Manoeuvrability with a per cent sign, as it does bonuses to
    [[Tests]]. It is read as points off the rating, not as a share of it.
examples:
  - {text: A ship that would last 180 days., of: supplies, given: {usual_days: 180}, expect: 270}
