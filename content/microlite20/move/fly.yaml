name: Fly
summary: Hover, climb or turn hard without falling out of the sky.
trigger: You fly in any way but cruising above half speed and turning gently.
skill: Knowledge
stat: Dexterity
text: Subtract the [[Carrying Capacity|stone you carry]] from the roll.
values:
  lost_control: {name: Out of control, default: false}
roll: 1d20 + knowledge + dex_bonus - stone
outcomes:
  14-: {name: Miss, text: You lose control and fall 1d4x10 ft.}
  15-19: {name: Hit, pick: 1}
  20+: {name: Good hit, pick: 3}
options:
  - {id: slow, text: Fly at under half speed.}
  - {text: "Hover, if you are under half speed.", needs: slow}
  - Turn sharply.
  - Climb vertically.
  - {text: "Regain control. Once you have lost it, this must come first.", first: lost_control}
examples:
  - text: Knowledge 4 and Dexterity 14 add 6, and a load of 3 stone takes half of that away.
    given: {knowledge: 4, dexterity: 14, stone: 3}
    dice: [11]
    expect: {total: 14, outcome: 14-}
notes:
  - The source gives a hit as 15+. It ends at 19, where the good hit takes over.
  - Hovering needs less than half speed, so the roller asks you to pick that as well.
