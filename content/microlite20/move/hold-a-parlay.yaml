name: Hold a Parlay
aliases: [Hold a Parley]
summary: Talk with someone who might be hostile, and read them as you go.
trigger: You have the chance, and the time, to put your case to someone who may be hostile.
skill: Communication
stat: Mind
text: |
  It works on a person, a group or a monster. A good roll gives you hold: during the talk, spend
  one hold to put one question to whoever plays them.
credit: Adapted from Tony Dowler's *Apocalypse D&D*.
roll: 1d20 + communication + mind_bonus
outcomes:
  14-: You learn little.
  15-19: {hold: 1}
  20+: {hold: 3}
options:
  - Who are they really, and what is their name?
  - Are they being truthful?
  - What is really on their mind?
  - What do they plan to do?
  - What would they like to do?
  - What would persuade them to do a thing I name?
examples:
  - text: Communication 4 and Mind 12 add 5 to the die.
    given: {communication: 4, mind: 12}
    dice: [15]
    expect: {total: 20, outcome: 20+}
notes:
  - The source starts the lowest band at 1. Lower totals fall in it too.
  - The source does not say whether a question can be asked twice. The roller allows each one once.
