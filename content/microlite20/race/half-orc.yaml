name: Half-Orc
summary: A bonus to Strength, Physical and Subterfuge.
text: Add [[=stat_bonus]] to your [[Stats|Strength]] score, and [[=skill_bonus]] to both [[Skills|Physical and Subterfuge]].
numbers: {stat_bonus: 1, skill_bonus: 1}
effects:
  - {to: strength, add: stat_bonus}
  - {to: physical, add: skill_bonus}
  - {to: subterfuge, add: skill_bonus}
