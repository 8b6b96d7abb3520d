name: Hold a Parlay
aliases: [Hold a Parley]
summary: Talk with someone who might be hostile, and read them as you go.
trigger: You have time to talk with a person, group or monster that may be hostile.
skill: Communication
stat: Mind
text: During the talk, spend 1 hold to ask whoever plays them one of the questions below.
credit: Adapted from Tony Dowler's *Apocalypse D&D*.
roll: 1d20 + communication + mind_bonus
label: 1d20 + [[=skill]] + your [[=stat]] bonus
outcomes:
  14-: You learn little.
  15-19: {hold: 1}
  20+: {hold: 3}
options:
  - Who are they really, and what is their name?
  - Are they telling the truth?
  - What are they really thinking?
  - What do they intend to do?
  - What do they wish to do?
  - How could I get them to do what I want?
examples:
  - given: {communication: 4, mind: 12}
    dice: [15]
    expect: {total: 20, outcome: 20+}
