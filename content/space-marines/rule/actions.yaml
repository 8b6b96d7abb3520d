name: Actions
aliases: [Focus Action, Free Action]
topic: Playing
summary: Free, normal and focus actions.
text: |
  - A **free action** takes no time. If its timing is in doubt, it happens on your turn.
  - A **normal action** is a move, a ranged attack, a combat action or the like.
  - A **focus action** begins in phase [[=focus_begins]] of the round and takes effect in phase
    [[=focus_ends]]. An injury in between interrupts it, but a hit that does not injure you has no
    effect on it. An interrupted talent is not used up.
  - Some talents take **longer**, such as a minute or an hour.
numbers: {focus_begins: 3, focus_ends: 6}
