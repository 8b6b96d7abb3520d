name: Powered Suits
aliases: [Power Assist, Combat Drugs, Tactical Array]
topic: Combat
summary: The systems of power and Terminator armour, and how they take damage.
text: |
  [[Power Armour]] and [[Terminator Armour]] share these:

  - **Power assist.** Melee and unarmed attacks do [[=assist]] more Wounds. The suit bears its own weight.
  - **Combat drugs.** Take [[=drugs]] off your critical rolls.
  - **Tactical array.** It gives a coded link to the squad, tracks [[=targets]] assigned targets,
    magnifies sight and sound up to [[=zoom]] times, sees in low light, and has lamps. On a mission,
    officers can reach the tier above. When one falls, the computer or a superior gives another
    brevet rank.
  - **Sealed.** It keeps out vacuum, the deep sea, ammonia and the like.

  **Damage.** Wounds that get past the soak go by turns to the suit and the wearer, the suit first.
  For each that the suit takes, the wearer chooses: it loses [[=wear]] soak, or one system.
numbers: {assist: 2, drugs: 2, targets: 36, zoom: 5, wear: 2}
notes:
  - id: soak
    text: >-
      The soak that a hit must pass is read as the grade's figure for the roll and the suit's extra
      soak together. Lost soak comes off that total.
