name: Checks
aliases: [Skill Check, Saves, Difficulty Class, DC]
core: true
topic: Checks
summary: Roll a d20, add a skill and a stat bonus, and beat the DC.
text: |
  Roll [[=die]] + a [[Skills|skill]] + a [[Stats|stat bonus]]. You succeed if the total is higher than
  the Difficulty Class (DC) that the GM sets. A tie fails.

  A **save** works the same way: roll [[=die]] + the save bonus that the GM gives you.[^save]
numbers: {die: 1d20}
values:
  skill:
    name: Skill
    choices: {Physical: physical, Subterfuge: subterfuge, Knowledge: knowledge, Communication: communication}
  stat: {name: Stat, choices: {Strength: str_bonus, Dexterity: dex_bonus, Mind: mind_bonus}}
  dc: {name: DC, help: Ask the GM.}
roll: die + skill + stat - dc
shown: false
unit: against the DC
outcomes:
  0 or less: Failure
  1+: Success
rolls:
  check:
    name: Make a check
    roll: die + skill + stat
    label: false
    outcomes:
      - {name: Success, when: total > dc, label: if the total is higher than the DC}
      - {name: Failure}
examples:
  - given: {skill: Physical, physical: 4, stat: Dexterity, dexterity: 14, dc: 15}
    dice: [9]
    expect: {total: 0, outcome: 0 or less}
  - text: You have Physical 4 and Dexterity 14 (+2), and the die shows 9. Your 15 only ties with DC 15.
    of: check
    given: {skill: Physical, physical: 4, stat: Dexterity, dexterity: 14, dc: 15}
    dice: [9]
    expect: {outcome: Failure}
notes:
  - id: save
    text: The house rules call for saves without saying how to roll them.
