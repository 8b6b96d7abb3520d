name: Charm
summary: How well you move others.
covers: Social skill, and the power to inspire and persuade
used_for: Leading, persuading and intimidating
