name: Fly
summary: Hover, climb or turn hard without falling out of the sky.
trigger: You fly, and want to do more than cruise at over half speed and turn gently.
skill: Knowledge
stat: Dexterity
values:
  lost_control: {name: Out of control, default: false}
roll: 1d20 + knowledge + dex_bonus - stone
label: 1d20 + [[=skill]] + your [[=stat]] bonus − the [[Carrying Capacity|stone]] you carry
outcomes:
  14-: {name: Miss, text: You lose control and fall 1d4 × 10 ft.}
  15-19: {name: Hit, pick: 1}
  20+: {name: Good hit, pick: 3}
options:
  - {id: slow, text: Fly at under half speed.}
  - {text: "Hover, if you also pick flying at under half speed.", needs: slow, label: false}
  - Make a tight turn.
  - Fly straight up.
  - text: Regain control. If you have lost it, you must pick this before anything else.
    first: lost_control
    label: false
examples:
  - given: {knowledge: 4, dexterity: 14, stone: 3}
    dice: [11]
    expect: {total: 14, outcome: 14-}
