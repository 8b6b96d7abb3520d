name: Action Roll
values:
  stat: {name: Stat, default: 2, min: 0}
  adds: {name: Adds, default: 0}
pools:
  action: min(10, 1d6 + stat + adds)
  challenge: 2d10
outcomes:
  - {name: Strong hit, when: action > highest(challenge)}
  - {name: Weak hit, when: action > lowest(challenge)}
  - {name: Miss}
also:
  - {name: Match, when: matching(challenge) >= 2}
