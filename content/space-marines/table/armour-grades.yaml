name: Armour Grades
topic: Combat
summary: What each grade of armour weighs, and what it costs in Cunning.
text: |
  Armour gives a penalty to [[Cunning]][^cunning] and counts towards your load. A
  [[Powered Suits|powered suit]] carries its own weight.

  If you survive a fight with no armour, take [[=unarmoured_reward]] [[Awesome Points]] from the
  [[Base Game|Stack]].
numbers: {unarmoured_reward: 2}
columns: [Grade, Cunning, Loads, Such as]
rows:
  Super heavy: ["-6", 3, "[[Power Armour]]"]
  Medium: ["-2", 1, "[[Flak Armour]]"]
  No armour: [0, 0, Clothes]
notes:
  - id: cunning
    text: >-
      The draft does not say which uses of Cunning it affects, so the builder shows it apart.
