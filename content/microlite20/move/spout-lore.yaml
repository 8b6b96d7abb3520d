name: Spout Lore
summary: Study a thing or a monster, then ask the GM about it.
trigger: You take time to study something, and show off your learning.
skill: Knowledge
stat: Mind
text: |
  To study a device or a magical artefact, you must try it: taste the potion, or point the wand.
credit: Adapted from Tony Dowler's *Apocalypse D&D*.
roll: 1d20 + knowledge + mind_bonus
label: 1d20 + [[=skill]] + your [[=stat]] bonus
outcomes:
  14-: You have no idea.
  15-19: {pick: 1, text: Ask the GM.}
  20+: {pick: 3, text: Ask the GM.}
options:
  - {text: "Is it a danger to me?", group: About anything}
  - {text: "What is it called, and what is its history?", group: About anything}
  - {text: "Who owns it, or used to?", group: About a thing}
  - {text: "How does it work?", group: About a thing}
  - {text: "What does it do?", group: About a thing}
  - {text: "What is it worth?", group: About a thing}
  - {text: "Is it magical?", group: About a thing}
  - {text: "What kind of monster is it?", group: About a monster}
  - {text: "How could I stop it attacking me?", group: About a monster}
  - {text: "How well would this plan or attack work?", group: About a monster}
examples:
  - given: {knowledge: 1, mind: 4}
    dice: [1]
    expect: {total: -1, outcome: 14-}
