name: Armour Grades
topic: Combat
summary: What each grade of armour weighs, and what it costs in Cunning.
text: |
  Live through a fight with no armour, and you take [[=unarmoured_reward]] [[Awesome Points]] from the
  Stack. [[Powered Suits|Powered suits]] carry their own weight.
numbers: {unarmoured_reward: 2}
columns: [Grade, Cunning, Loads, Such as]
rows:
  Super heavy: ["-6", 3, "[[Power Armour]]"]
  Medium: ["-2", 1, "[[Flak Armour]]"]
  No armour: [0, 0, Clothes]
notes:
  - id: cunning
    text: The draft does not say which uses of Cunning the penalty affects, so it is shown apart.
