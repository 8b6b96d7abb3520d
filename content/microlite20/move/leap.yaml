name: Leap
aliases: [Jump]
summary: Clear a chasm or drop from a ledge, trading distance against damage.
trigger: You jump a gap, or jump down from a height.
skill: Physical
stat: Strength or Dexterity
text: |
  Subtract the [[Carrying Capacity|stone you carry]] from the roll. Without a run-up, each option
  that carries you across uses up [[=standing_cost]] picks.
numbers: {standing_cost: 2}
values:
  approach: {name: Stat, choices: {Strength: str_bonus, Dexterity: dex_bonus}}
  run_up: {name: Run-up, default: true}
  distance_cost: {name: Picks for distance, formula: run_up + standing_cost * (1 - run_up)}
roll: 1d20 + physical + approach - stone
outcomes:
  14-: {name: Miss, pick: 1, text: Take 1d6 damage.}
  15-19: {name: Hit, pick: 2}
  20+: {name: Good hit, pick: 3}
options:
  - {text: Take one die less damage., times: any}
  - {text: Cross 5 ft., cost: distance_cost, times: any}
  - {text: "Cross 10 ft and take 1d6 damage. Once only.", cost: distance_cost}
examples:
  - text: Physical 4 and Strength 16 add 7, less 2 stone.
    given: {physical: 4, approach: Strength, strength: 16, stone: 2}
    dice: [10]
    expect: {total: 15, outcome: 15-19}
notes:
  - The source limits only the longest jump to one pick, so the other two options can be repeated.
  - The source gives a hit as 15+. It ends at 19, where the good hit takes over.
  - The source does not say how much damage a fall does, or who chooses the stat.
