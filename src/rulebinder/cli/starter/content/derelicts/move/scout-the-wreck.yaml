name: Scout the Wreck
text: When you search a dead ship. Afterwards, roll for [[Finds]].
roll: 2d6 + sharp
outcomes:
  6-: Something finds you first.
  7-9: {pick: 1}
  10+: {pick: 3, text: You get the lay of it.}
options:
  - What killed the crew?
  - What still moves?
  - Which way is out?
  - What is worth taking?
