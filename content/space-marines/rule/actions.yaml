name: Actions
aliases: [Focus Action, Free Action]
topic: Playing
summary: Free, normal and focus actions.
text: |
  - A **free action** takes no time. When unsure, it happens on your turn.
  - A **normal action** is a move, a shot, a combat action or the like. The draft also names defend
    and push actions.
  - A **focus action** begins in phase [[=focus_begins]] and takes effect in phase [[=focus_ends]],
    unless you are injured in between. A hit that does not injure you is no interruption, and an
    interrupted talent is not used up.
  - Some talents take **longer**, such as a minute or an hour.
numbers: {focus_begins: 3, focus_ends: 6}
notes: They belong to the base game. The draft does not list a round's other phases.
