name: Sneak Past Some Guards
summary: Get through, unseen and without a long wait.
trigger: You try to slip past someone on watch.
skill: Subterfuge
stat: Dexterity or Mind
text: The GM may ask for a distraction first. Roll, then pick what goes right.
values:
  approach: {name: Stat, choices: {Dexterity: dex_bonus, Mind: mind_bonus}}
roll: 1d20 + subterfuge + approach
outcomes:
  14-: {pick: 1}
  15-19: {pick: 2}
  20+: {pick: 3}
options:
  - You reach the place you were making for.
  - You lose little time finding an opening, or finding that there is none.
  - You go unnoticed.
examples:
  - text: A planner with Subterfuge 4 uses Mind 18 instead of Dexterity 8.
    given: {subterfuge: 4, approach: Mind, mind: 18, dexterity: 8}
    dice: [12]
    expect: {total: 20, outcome: 20+}
notes: The source does not say who chooses between Dexterity and Mind.
