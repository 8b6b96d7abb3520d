name: First Company
summary: Qualifies you for Terminator armour.
talent: Specialist
text: You are qualified to wear [[Terminator Armour]], also called tactical dreadnought armour.
