name: Apothecarium
summary: A full hospital that saves crew and helps Medicae.
flavour: Surgeries, clinics and resuscitation chambers, where tech-priests and medics mend what they can and replace the rest.
category: Facility
power_drawn: 1
space_used: 1
ship_points: 2
text: |
  **Triage.** Every loss of Crew Population is [[=crew_saved]] smaller.

  **Chirurgeon Chamber.** Medicae [[Tests]] on board get +[[=medicae_bonus]].
numbers:
  crew_saved: 1
  medicae_bonus: 10
values:
  loss: {name: Population loss, default: 3, min: 0}
rolls:
  triage:
    name: Loss after Triage
    roll: max(0, loss - crew_saved)
    unit: Population
effects:
  - {to: population_loss, add: -crew_saved}
  - {to: test, of: Medicae, add: medicae_bonus}
notes:
  - Triage states no minimum, unlike the [[Pneumatic Arterial]], so it is read as able to cancel a loss altogether.
examples:
  - {text: A hit that would cost 4 Population., of: triage, given: {loss: 4}, expect: 3}
