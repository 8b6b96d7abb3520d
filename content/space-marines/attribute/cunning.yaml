name: Cunning
summary: How well you hide and deceive.
covers: Tricks, lies and stealth
used_for: Sneaking, deceiving and breaking in
text: "[[Armour Grades|Armour]] gives a penalty to Cunning."
