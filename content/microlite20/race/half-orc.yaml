name: Half-Orc
summary: +[[=stat_bonus]] Strength, +[[=skill_bonus]] Physical and +[[=skill_bonus]] Subterfuge.
text: |
  Add [[=stat_bonus]] to your [[Stats|Strength]] score, and [[=skill_bonus]] each to your Physical and
  Subterfuge [[Skills|skills]].
numbers: {stat_bonus: 1, skill_bonus: 1}
effects:
  - {to: strength, add: stat_bonus}
  - {to: physical, add: skill_bonus}
  - {to: subterfuge, add: skill_bonus}
