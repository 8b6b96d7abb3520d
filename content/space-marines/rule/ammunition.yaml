name: Ammunition
aliases: [Armour Piercing, Magnum, Tracer]
topic: Shooting
summary: "Rounds that ignore [[=rows.Armour piercing.Soak ignored]] soak, add a Wound or help automatic fire."
text: |
  A gun that fires bullets or bolts can load special rounds. Las, plasma, melta and flame weapons and
  launchers cannot.

  Tracer helps only on [[Rapid Fire|full automatic]]: any rate of fire that gives
  [[=Rapid Fire: full_automatic]] or more extras.[^automatic]
columns: [Round, Wounds, Soak ignored, To hit]
rows:
  Armour piercing: ["", 2, ""]
  Magnum: ["+1", "", ""]
  Tracer: ["", "", "+2"]
notes:
  - id: automatic
    text: >-
      The draft does not say which guns take special rounds, or which of a marine's rates of fire are
      full automatic.
