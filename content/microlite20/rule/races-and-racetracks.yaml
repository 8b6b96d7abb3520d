name: Races and Racetracks
aliases: [Racing]
topic: Chases
summary: A chase with a level start and a finish line.
text: |
  Run a race as a [[Chase|chase]], with these changes:

  - Everyone usually starts level, with no Lead.
  - Each round, every racer gains [[=pace]] Lead on top of what their check wins or loses.
  - The first to the finish, at about [[=finish_lead]] Lead, wins.
  - Nobody steers the course, so initiative is a plain [[=initiative_die]]. Players who are only
    watching may roll too, and set the round's conditions if they win.
numbers: {pace: 2, finish_lead: 20, initiative_die: 1d20}
procedure: race
examples:
  - text: Ash passes a safe check and Briar fails it.
    given:
      racers: [{name: Ash, check: 4}, {name: Briar, check: 2}]
    steps:
      - {do: initiative, dice: [11, 7]}
      - {do: checks, dice: [7, 8]}
    expect: {lead_1: 3, lead_2: 1}
notes:
  - id: finish
    text: >-
      The source does not settle a close finish. Here, if several racers finish in one round, the most
      Lead wins, and equal Lead is a dead heat. Speed is measured against the slowest racer. Ties for
      initiative are rolled again, and Lead can fall below zero.
