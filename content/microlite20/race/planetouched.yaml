name: Planetouched
summary: A bonus to Mind, Knowledge and Communication.
text: Add [[=stat_bonus]] to your [[Stats|Mind]] score, and [[=skill_bonus]] to both [[Skills|Knowledge and Communication]].
numbers: {stat_bonus: 1, skill_bonus: 1}
effects:
  - {to: mind, add: stat_bonus}
  - {to: knowledge, add: skill_bonus}
  - {to: communication, add: skill_bonus}
