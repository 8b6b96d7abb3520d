name: Cover
aliases: [Coverage]
topic: Shooting
summary: Which attack rolls strike the cover first.
text: |
  Find how much of the target is covered. If the attack roll is in that range, the shot strikes the
  cover first: subtract [[Cover Sturdiness|the cover's soak]], and the rest goes on to the
  target.[^through] A higher roll passes the cover.
columns: [Covered, Struck on]
rows:
  Hardly any: 8–10
  A quarter: 8–13
  Half: 8–16
  Three quarters: 8–19
  Fully: 8+
notes:
  - id: through
    text: >-
      The draft prints coverage and sturdiness side by side. They are read as separate choices.
