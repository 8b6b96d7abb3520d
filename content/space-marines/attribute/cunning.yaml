name: Cunning
summary: How well you hide and deceive.
covers: Tricks, lies and stealth
used_for: Sneaking, deceiving and breaking in
text: |
  Test Cunning with the dice of the [[Base Game|base game]].
  [[Armour Grades|Armour]] gives it a penalty.
