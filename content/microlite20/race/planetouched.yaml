name: Planetouched
summary: +[[=stat_bonus]] Mind, +[[=skill_bonus]] Knowledge and +[[=skill_bonus]] Communication.
text: |
  Add [[=stat_bonus]] to your [[Stats|Mind]] score, and [[=skill_bonus]] each to your Knowledge and
  Communication [[Skills|skills]].
numbers: {stat_bonus: 1, skill_bonus: 1}
effects:
  - {to: mind, add: stat_bonus}
  - {to: knowledge, add: skill_bonus}
  - {to: communication, add: skill_bonus}
