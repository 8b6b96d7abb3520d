name: Performer
aliases: [Bard]
summary: Light armour, three skills, and music that charms.
armour: Light
shields: false
two_weapons: false
features: [Performer's Music]
text: |
  Add [[=skill_bonus]] each to your [[Skills|Subterfuge, Knowledge and Communication]]. Your
  [[Performer's Music|music]] can sway one listener or a crowd.
numbers: {skill_bonus: 2}
effects:
  - {to: subterfuge, add: skill_bonus}
  - {to: knowledge, add: skill_bonus}
  - {to: communication, add: skill_bonus}
notes: The source lists no feats for Performers, and grants them neither shields nor two weapons.
