name: Sixes
values:
  size: {name: Dice, default: 5, min: 1}
pools:
  pool: (size)d6
  sixes: {roll: count(pool = 6), name: Successes}
  ones: {roll: count(pool = 1), name: Banes}
outcomes:
  - {name: Success, when: sixes >= 1}
  - {name: Failure}
also:
  - {name: Harm, when: pushed and ones >= 1, text: Each bane costs you.}
push: {keep: [1, 6]}
