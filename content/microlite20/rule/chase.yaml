name: Chase
aliases: [Lead, Pursuit]
topic: Chases
summary: Win initiative, set the dangers, and get [[=escape_lead]] points of Lead ahead to escape.
text: |
  The gap is counted in points of **Lead**. Agree what a point means, from ten feet in an alley to miles
  on horseback, and start about [[=start_lead]] apart. Each round:

  1. **Initiative.** Each person or group rolls [[=initiative_die]] + [[Stats|Mind bonus]]. The pursued
     add [[=pursued_bonus]]. Pursuers who outnumber them add [[=outnumber_bonus]]. Reroll ties.
  2. **Conditions.** The winner describes this stretch. Playing safe means a DC [[=safe_dc]]
     [[Checks|check]], usually 1d20 + Physical + Dexterity bonus: gain [[=safe_gain]] Lead if you beat
     the DC, and lose [[=safe_loss]] if not. Instead, the winner may raise the DC and add effects to
     success or failure, such as damage or more Lead lost.
  3. **Checks.** Everyone rolls, or chooses to fail. The GM may roll once for a group. Where speed would
     help, which is nearly always, the faster side adds its speed bonus.
  4. **Result.** Lead gained by the pursued widens the gap, and Lead gained by pursuers narrows
     it.[^lead] Pursuers who close the gap can attack or seize their quarry. At [[=escape_lead]] Lead
     the pursued get away. Otherwise, start a new round.
numbers:
  start_lead: 5
  escape_lead: 10
  initiative_die: 1d20
  pursued_bonus: 2
  outnumber_bonus: 2
  safe_dc: 10
  safe_gain: 1
  safe_loss: 1
columns: [Speed, Bonus]
rows:
  Faster: "+2"
  Twice as fast: "+5"
  Three times as fast, or more: "+10"
procedure: chase
examples:
  - of: chase
    given: {faster: pursued, margin: Twice as fast}
    expect: {pursued_speed: 5, pursuers_speed: 0}
  - text: >-
      Claude, 5 Lead ahead, wins initiative and rides under low branches: DC 17, with 2d6 damage and 2
      Lead lost on a failure. He totals 18 and gains 1. The lord's men total 11, lose 2, and roll 3 and
      4 for damage.
    of: chase
    given: {pursued_check: 5, pursuers_check: 3}
    steps:
      - {do: initiative, dice: [12, 9]}
      - {do: checks, given: {dc: 17, loss: 2, failure_damage: 2d6}, dice: [13, 8, 3, 4]}
    expect: {lead: 8, pursuers_damage: 7}
  - text: >-
      Claude is 5 Lead ahead of a dragon twice as fast as his horse. He makes success the danger: 6d6
      damage from the trees, unless a save avoids it. He fails on purpose and loses 1. The dragon
      succeeds, gains 1, and must save against a damage roll of 21.
    of: chase
    given: {faster: pursuers, margin: Twice as fast}
    steps:
      - {do: initiative, dice: [15, 4]}
      - {do: checks, given: {success_damage: 6d6, pursued_fails: true}, dice: [6, 1, 2, 3, 4, 5, 6]}
    expect: {pursuers_speed: 5, lead: 3, pursuers_damage: 21}
notes:
  - id: lead
    text: >-
      Both sides' checks move the gap, so two successes cancel out. The source does not settle ties for
      initiative.
