name: Chase
aliases: [Lead, Pursuit]
topic: Chases
summary: Win initiative, set the dangers, and fight for points of Lead.
text: |
  **Set up.** The gap is counted in points of **Lead**. Agree what a point means, from ten feet in
  an alley to miles on horseback. Start about [[=start_lead]] points apart. Then, each round:

  1. **Initiative.** Each person or group rolls [[=initiative_die]] + [[Stats|Mind bonus]]. The pursued
     add [[=pursued_bonus]]. Pursuers who outnumber them add [[=outnumber_bonus]].
  2. **Conditions.** The highest roller describes this stretch. Playing safe means a DC [[=safe_dc]]
     [[Checks|check]], usually Physical + Dexterity, that wins [[=safe_gain]] Lead or loses
     [[=safe_loss]]. They may instead raise the DC, and attach other effects, such as damage or more
     Lead lost, to success or failure.
  3. **Checks.** Everyone rolls; the GM may roll once for a group. Where speed would help, which is
     nearly always, the faster side adds the bonus below. Anyone may choose to fail.
  4. **Result.** Pursuers who close the gap can attack or seize their quarry. At [[=escape_lead]] Lead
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
  - text: Whichever side is twice as fast gets the bonus, here the pursued.
    of: chase
    given: {faster: pursued, margin: Twice as fast}
    expect: {pursued_speed: 5, pursuers_speed: 0}
  - text: >-
      Claude wins initiative and rides under low branches: DC 17, with 2d6 damage and 2 Lead lost on a
      failure. He makes it, and the lord's men do not.
    of: chase
    given: {pursued_check: 5, pursuers_check: 3}
    steps:
      - {do: initiative, dice: [12, 9]}
      - {do: checks, given: {dc: 17, loss: 2, failure_damage: 2d6}, dice: [13, 8, 3, 4]}
    expect: {lead: 8, pursuers_damage: 7}
  - text: >-
      Chased by a dragon twice as fast as his horse, Claude makes success the danger: 6d6 damage from
      the trees, unless a save avoids it. He fails on purpose, and the dragon succeeds.
    of: chase
    given: {faster: pursuers, margin: Twice as fast}
    steps:
      - {do: initiative, dice: [15, 4]}
      - {do: checks, given: {success_damage: 6d6, pursued_fails: true}, dice: [6, 1, 2, 3, 4, 5, 6]}
    expect: {pursuers_speed: 5, lead: 3, pursuers_damage: 21}
notes:
  - id: lead
    text: >-
      Each side's check moves the gap, so two successes cancel out. A check must beat its DC. The source
      does not settle ties for initiative, so they are rolled again.
  - The tracker rolls a hazard's damage in full. Roll any save against it yourself.
  - The tracker follows two sides. If a party splits up, run a chase for each part.
