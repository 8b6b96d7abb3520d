name: Checks
aliases: [Skill Check, Saves, Difficulty Class, DC]
core: true
topic: Checks
summary: Roll a d20, add a skill and a stat bonus, and beat the DC.
text: |
  Roll [[=die]] and add a [[Skills|skill]] and a [[Stats|stat bonus]]. You succeed if the total is
  higher than the Difficulty Class (DC). Equalling it fails.
numbers: {die: 1d20}
values:
  skill:
    name: Skill
    choices: {Physical: physical, Subterfuge: subterfuge, Knowledge: knowledge, Communication: communication}
  stat: {name: Stat, choices: {Strength: str_bonus, Dexterity: dex_bonus, Mind: mind_bonus}}
  dc: {name: DC, help: Ask the GM.}
roll: die + skill + stat - dc
unit: against the DC
outcomes:
  0 or less: Failure
  1+: Success
examples:
  - text: Physical 4 and Dexterity 14 only equal DC 15 on a 9.
    given: {skill: Physical, physical: 4, stat: Dexterity, dexterity: 14, dc: 15}
    dice: [9]
    expect: {total: 0, outcome: 0 or less}
notes: The house rules call for saves without saying how to roll them. Here a save is a check, with a bonus that you type in.
