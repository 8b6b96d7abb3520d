name: Powered Suits
aliases: [Power Assist, Combat Drugs, Tactical Array]
topic: Combat
summary: +[[=assist]] Wounds in melee, -[[=drugs]] on criticals, and a suit that shares your Wounds.
text: |
  **Damage.** Wounds that get past all your soak[^soak] go in turn to the suit and to you, the suit
  first. For each that the suit takes, choose: it loses [[=wear]] soak or one system.

  [[Power Armour|Power]] and [[Terminator Armour|Terminator]] armour have these systems:

  - **Power assist:** +[[=assist]] Wounds on melee and unarmed attacks. The suit adds no load.
  - **Combat drugs:** -[[=drugs]] on critical rolls against you.
  - **Tactical array:** it tracks [[=targets]] assigned targets, magnifies sight and sound ×[[=zoom]],
    and has low-light vision, lamps and a coded squad link. Officers on a mission can call the next tier
    up. If one falls, the computer or a superior gives brevet rank.
  - **Sealed** against vacuum, deep sea, ammonia and the like.
numbers: {assist: 2, drugs: 2, targets: 36, zoom: 5, wear: 2}
notes:
  - id: soak
    text: >-
      The soak to pass, and to wear away, is read as the grade's and the suit's extra soak together.
