name: Close Combat
summary: Cleared for power and chain weapons.
talent: Specialist
text: With [[Parry]], it lets you draw [[Power Weapons|power weapons]] and [[Chain Weapons|chain weapons]].
