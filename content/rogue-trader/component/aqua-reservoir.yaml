name: Aqua-Reservoir
summary: +[[=longer]]% time at void, +[[=command_bonus]] to put out fires, +[[=lance_bonus]] lance damage, -[[=handling_drop]] Manoeuvrability.
flavour: A vast cistern that can send coolant to any deck.
category: Facility
power_drawn: 0
space_used: 4
ship_points: 1
text: |
  **Water Supplies.** Your ship can stay at void [[=longer]]% longer before it starts to lose Crew
  Population or Morale.

  **Fire Suppression.** You get +[[=command_bonus]] to Command [[Tests]] to put out fires. When fire
  costs you Crew Population or Morale, reduce each loss by [[=fire_saved]].

  **Lance Coolant.** All your ship's lances deal +[[=lance_bonus]] damage.

  **Unbalanced.** Reduce Manoeuvrability by [[=handling_drop]].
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
    label: false
    unit: days
effects:
  - {to: void_time, add: longer}
  - {to: test, of: Command, add: command_bonus, when: putting out fires}
  - {to: population_loss, add: -fire_saved, when: from fires}
  - {to: morale_loss, add: -fire_saved, when: from fires}
  - {to: lance_damage, add: lance_bonus}
  - {to: manoeuvrability, add: -handling_drop}
examples:
  - text: Your ship could stay at void for 180 days before you fitted the reservoir.
    of: supplies
    given: {usual_days: 180}
    expect: 270
