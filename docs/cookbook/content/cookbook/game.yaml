name: Cookbook
values:
  edge: {name: Edge, default: 2, min: 0}
  wits: {name: Wits, default: 1, min: 0}
phrases:
  "{n} to hit": 1d20 + n
