name: Leap
aliases: [Jump]
summary: Clear a chasm or drop from a ledge, trading distance against damage.
trigger: You leap across a chasm, or down from a ledge.
skill: Physical
stat: Strength or Dexterity
numbers: {standing_cost: 2}
values:
  approach: {name: Stat, choices: {Strength: str_bonus, Dexterity: dex_bonus}}
  run_up: {name: With a run-up, default: true}
  distance_cost: {name: Picks for distance, formula: run_up + standing_cost * (1 - run_up)}
roll: 1d20 + physical + approach - stone
label: 1d20 + [[=skill]] + your [[=stat]] bonus − the [[Carrying Capacity|stone]] you carry
outcomes:
  14-: {name: Miss, pick: 1, text: Take 1d6 damage.}
  15-19: {name: Hit, pick: 2}
  20+: {name: Good hit, pick: 3}
options:
  - {text: Reduce the damage you take by one die., times: any, label: "may be repeated[^repeat]"}
  - text: Cross 5 ft.
    cost: distance_cost
    times: any
    label: may be repeated; takes [[=standing_cost]] picks without a run-up
  - text: Cross 10 ft, and take 1d6 damage.
    cost: distance_cost
    label: once only; takes [[=standing_cost]] picks without a run-up
examples:
  - given: {physical: 4, approach: Strength, strength: 16, stone: 2}
    dice: [10]
    expect: {total: 15, outcome: 15-19}
notes:
  - id: repeat
    text: The source limits only the longest jump to once. It does not say how much damage a fall does.
