name: Levels of Success
aliases: [Tests, Target Number, TN, Extra Success]
summary: How this chapter measures a test.
text: |
  A test is made against a **target number** (TN), and its result is counted in **levels of
  Success**. Some rules, such as [[Edge]] and [[Unarmed Combat]], count **Extra Successes**
  instead. A test can also bring **Complications**.
notes:
  - >-
    The source does not say how many dice a test uses, or what makes a level of Success, an Extra
    Success or a Complication. It shows only that [[Precision]] uses six-sided dice. The calculators
    therefore ask for your result, and take 0 levels to mean a failed test.
