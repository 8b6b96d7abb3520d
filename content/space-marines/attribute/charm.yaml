name: Charm
summary: Social skill and leadership.
covers: Social skill, and the power to inspire and persuade
used_for: Leading, persuading and intimidating
