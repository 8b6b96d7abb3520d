name: Apothecarium
summary: +[[=medicae_bonus]] to Medicae Tests, and [[=crew_saved]] off every Crew Population loss.
flavour: Surgeries, clinics and resuscitation chambers, where tech-priests and medics tend the wounded and fit augmetics.
category: Facility
power_drawn: 1
space_used: 1
ship_points: 2
text: |
  **Triage.** Reduce every loss of Crew Population by [[=crew_saved]], even to nothing.[^minimum]

  **Chirurgeon Chamber.** You get +[[=medicae_bonus]] to Medicae [[Tests]] made aboard.
numbers:
  crew_saved: 1
  medicae_bonus: 10
values:
  loss: {name: Population loss, default: 3, min: 0}
rolls:
  triage:
    name: Loss after Triage
    roll: max(0, loss - crew_saved)
    shown: false
    unit: Population
effects:
  - {to: population_loss, add: -crew_saved}
  - {to: test, of: Medicae, add: medicae_bonus}
notes:
  - id: minimum
    text: The source gives the [[Pneumatic Arterial]] a minimum loss, but gives Triage none.
examples:
  - {of: triage, given: {loss: 4}, expect: 3}
  - {of: triage, given: {loss: 1}, expect: 0}
