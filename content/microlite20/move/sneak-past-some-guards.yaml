name: Sneak Past Some Guards
summary: Get through, unseen and without a long wait.
trigger: You try to slip past someone on watch.
skill: Subterfuge
stat: Dexterity or Mind
text: The GM may require a distraction first. Pick what goes right. Whatever you do not pick goes wrong.
values:
  approach: {name: Stat, choices: {Dexterity: dex_bonus, Mind: mind_bonus}}
roll: 1d20 + subterfuge + approach
label: 1d20 + [[=skill]] + your [[=stat]] bonus
outcomes:
  14-: {pick: 1}
  15-19: {pick: 2}
  20+: {pick: 3}
options:
  - You get where you are going.
  - You lose little time finding an opening, or finding that there is none.
  - The guards do not notice you.
examples:
  - given: {subterfuge: 4, approach: Mind, mind: 18, dexterity: 8}
    dice: [12]
    expect: {total: 20, outcome: 20+}
