name: Cover
aliases: [Coverage]
topic: Shooting
summary: Which attack rolls strike the cover first.
text: A shot that strikes cover loses Wounds by its [[Cover Sturdiness|sturdiness]].
columns: [Covered, Struck on]
rows:
  Hardly any: 8-10
  A quarter: 8-13
  Half: 8-16
  Three quarters: 8-19
  Fully: 8+
notes:
  - id: through
    text: >-
      The draft prints coverage and sturdiness side by side. They are read as two separate choices.
      A shot whose total strikes the cover goes on to the target, less the cover's soak.
