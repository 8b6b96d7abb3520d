name: Races and Racetracks
aliases: [Racing]
topic: Chases
summary: A chase from a level start, won at about [[=finish_lead]] Lead.
text: |
  Run a race as a [[Chase|chase]], with these changes:

  - Everyone usually starts level, with no Lead.
  - Initiative is a plain [[=initiative_die]]. Players who are only watching may roll too, and set the
    round's conditions if they win.
  - Measure each racer's speed against the slowest.
  - Each round, every racer gains [[=pace]] Lead on top of what their check wins or loses.
  - The first to the finish, at about [[=finish_lead]] Lead, wins. If several finish in one round, the
    most Lead wins, and a tie is a dead heat.[^finish]
numbers: {pace: 2, finish_lead: 20, initiative_die: 1d20}
procedure: race
examples:
  - text: >-
      In the first round, Ash passes a safe check and gains 1 Lead. Briar fails and loses 1. Both then
      gain 2.
    given:
      racers: [{name: Ash, check: 4}, {name: Briar, check: 2}]
    steps:
      - {do: initiative, dice: [11, 7]}
      - {do: checks, dice: [7, 8]}
    expect: {lead_1: 3, lead_2: 1}
notes:
  - id: finish
    text: >-
      The source does not settle a close finish, or whose speed to compare. Here Lead can also fall
      below zero.
