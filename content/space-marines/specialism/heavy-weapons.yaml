name: Heavy Weapons
summary: Cleared for heavy weapons.
talent: Specialist
text: You may carry the guns of the Heavy category.
notes: The draft only names this specialism. Heavy weapons are read as needing it.
