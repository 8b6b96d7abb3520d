name: Second Chance
roll: 4d6
outcomes:
  - {name: Three alike, when: matching(total) >= 3}
  - {name: Nothing}
push: {name: Luck, pick: 2, times: 2}
