name: Highest Die
values:
  rating: {name: Rating, default: 2, min: 0}
pools:
  action:
    roll: if(rating > 0, (rating)d6, 2d6kl1)
    label: a d6 for each point of Rating; with none, the lower of 2d6
outcomes:
  - {name: Critical, when: count(action = 6) >= 2}
  - {name: Success, when: highest(action) = 6}
  - {name: Partial success, when: highest(action) >= 4}
  - {name: Failure}
