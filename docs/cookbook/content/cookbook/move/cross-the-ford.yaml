name: Cross the Ford
mechanic: Action Roll
values:
  stat: {name: Stat, choices: {Edge: edge, Wits: wits}}
outcomes:
  Strong hit: You reach the far bank.
  Weak hit: {text: "You cross, at a cost.", pick: 1}
  Miss: The river takes you, and leaves you near [[?Village]].
options: [You lose a pack., You lose the daylight.]
