name: Spout Lore
summary: Study a thing or a monster, then ask the GM about it.
trigger: You take time to study something and show off your learning.
skill: Knowledge
stat: Mind
text: "A device or magical artefact must be tried out first: sip the potion, or point the wand."
credit: Adapted from Tony Dowler's *Apocalypse D&D*.
roll: 1d20 + knowledge + mind_bonus
outcomes:
  14-: You draw a blank.
  15-19: {pick: 1, text: Ask the GM.}
  20+: {pick: 3, text: Ask the GM.}
options:
  - {text: "Can it harm me?", group: About anything}
  - {text: "What is it called, and what is its story?", group: About anything}
  - {text: "Who owns it, or used to?", group: About a thing}
  - {text: "How is it worked?", group: About a thing}
  - {text: "What is its effect?", group: About a thing}
  - {text: "How valuable is it?", group: About a thing}
  - {text: "Is there magic in it?", group: About a thing}
  - {text: "What kind of creature is this?", group: About a monster}
  - {text: "What would keep it from attacking me?", group: About a monster}
  - {text: "How well would this plan or attack work against it?", group: About a monster}
examples:
  - text: Knowledge 1 and Mind 4 can total less than 1, which is still a miss.
    given: {knowledge: 1, mind: 4}
    dice: [1]
    expect: {total: -1, outcome: 14-}
notes:
  - The source starts the lowest band at 1. Lower totals fall in it too.
  - The source does not say whether a question can be asked twice. The roller allows each one once.
