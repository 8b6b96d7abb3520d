name: Cunning
summary: Stealth and trickery.
covers: Tricks, lies and stealth
used_for: Sneaking, deceiving and breaking in
text: "[[Armour Grades|Armour]] gives a penalty to Cunning."
