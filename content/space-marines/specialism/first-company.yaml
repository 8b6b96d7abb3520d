name: First Company
summary: Cleared for Terminator armour.
talent: Specialist
text: You may wear tactical dreadnought armour, known as [[Terminator Armour]].
