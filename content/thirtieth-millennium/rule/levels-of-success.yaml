name: Levels of Success
aliases: [Tests, Target Number, TN, Extra Success]
summary: Roll against a target number, and count your levels of Success.
text: |
  To test a Skill, roll against a **target number** (TN) and count your **levels of Success**. With
  none, you fail. A test can also bring **Complications**, and **Extra Successes**, which count for
  [[Edge]] and [[Unarmed Combat]].

  These combat rules do not say how many dice to roll, or how to count the result: use the game's
  core rules, or ask the GM.[^core] Where a rule gives no TN, the GM sets it.
notes:
  - id: core
    text: >-
      The core test is not in the source, which shows only that [[Precision]] uses six-sided dice.
      The calculators ask for your result.
