name: Ammunition
aliases: [Armour Piercing, Magnum, Tracer]
topic: Shooting
summary: Special rounds that change a gun's attack.
text: Tracer rounds help only on [[Rapid Fire|full automatic]].
columns: [Round, Wounds, Soak ignored, To hit]
rows:
  Armour piercing: ["", 2, ""]
  Magnum: ["+1", "", ""]
  Tracer: ["", "", "+2"]
notes:
  - id: automatic
    text: >-
      The draft calls none of a marine's rates of fire full automatic. Here a rate counts if it gives
      as many extras as full automatic fire does, or more.
