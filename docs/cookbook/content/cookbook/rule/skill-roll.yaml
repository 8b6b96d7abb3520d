name: Skill Roll
values:
  skill: {name: Skill, default: 60, min: 1}
  bonus:
    name: Bonus dice
    help: Below 0 for penalty dice.
    default: 0
    min: -2
    max: 2
roll: 1d100b(bonus)
label: d100
outcomes:
  - {name: Critical, when: total = 1}
  - {name: Fumble, when: total = 100 or (skill < 50 and total >= 96)}
  - {name: Extreme success, when: total <= skill / 5}
  - {name: Hard success, when: total <= skill / 2}
  - {name: Success, when: total <= skill}
  - {name: Failure}
