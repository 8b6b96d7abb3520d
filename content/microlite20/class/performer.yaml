name: Performer
aliases: [Bard]
summary: +[[=skill_bonus]] Subterfuge, Knowledge and Communication, and music that charms.
armour: Light
shields: false
two_weapons: false
features: [Performer's Music]
text: |
  Add [[=skill_bonus]] each to your Subterfuge, Knowledge and Communication [[Skills|skills]].

  Your [[Performer's Music|music]] can charm one person, hypnotise a crowd or counter an effect that
  relies on sound. Your uses each day are [[=Performer's Music: base]] + your level + your Mind bonus.
numbers: {skill_bonus: 2}
effects:
  - {to: subterfuge, add: skill_bonus}
  - {to: knowledge, add: skill_bonus}
  - {to: communication, add: skill_bonus}
notes:
  - id: shield
    text: The source grants Performers only light armour, so here they have no shield or second weapon.
