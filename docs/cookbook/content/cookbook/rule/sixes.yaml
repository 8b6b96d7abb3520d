name: Sixes
values:
  size: {name: Pool size, default: 5, min: 1}
pools:
  dice: (size)d6
  successes: count(dice = 6)
  banes: count(dice = 1)
outcomes:
  - {name: Success, when: count(dice = 6) >= 1}
  - {name: Failure}
also:
  - name: Harm
    when: pushed and count(dice = 1) >= 1
    text: Each bane costs you.
push: {keep: [1, 6]}
