name: Brave the Dark
text: When you step off the lit road.
values:
  stat: {name: Stat, choices: {Nerve: nerve, Poise: poise}}
  weapon: {name: Weapon, dice: true, default: 1d6}
roll: 2d6 + stat
reroll: lit
bad_picks: true
outcomes:
  6-: {name: Miss, pick: 2, chooser: the GM}
  7-9: {text: You get there., pick: 1}
  10+: {hold: 1}
options:
  - Lose your way.
  - {id: drop, text: Drop something., times: 2}
  - {text: Go back for it., needs: drop, cost: 2 - lit}
  - {text: Cry out., times: any, first: lit, group: Noise}
rolls:
  strike: {name: Strike, text: Hit what follows you., roll: weapon + level, unit: harm}
examples:
  - {text: A steady walker., given: {nerve: 1}, dice: [3, 4], expect: {total: 8, outcome: 7-9}}
  - {given: {nerve: 1}, expect: {chances: {10+: 5/18}, mean: 8}}
  - {of: strike, dice: [5], expect: 6}
