name: Charm
summary: How well you move others.
covers: Social skill, and the power to inspire and persuade
used_for: Leading, persuading and intimidating
text: Test Charm to move others, with the dice of the [[Base Game|base game]].
