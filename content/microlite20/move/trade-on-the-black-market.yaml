name: Trade on the Black Market
summary: The deal always has a catch. A good roll means only one.
trigger: You buy or sell something outside the law.
skill: Subterfuge
stat: Mind
text: Every deal has a catch. Pick what goes wrong.
roll: 1d20 + subterfuge + mind_bonus
label: 1d20 + [[=skill]] + your [[=stat]] bonus
bad_picks: true
outcomes:
  14-: {pick: 3}
  15-19: {pick: 2}
  20+: {pick: 1}
options:
  - You get a terrible price.
  - The deal drags on far longer than you planned.
  - You are drawn into underworld trouble.
  - The local law grows suspicious.
examples:
  - given: {subterfuge: 5, mind: 9}
    expect: {chances: {14-: 1/2, 15-19: 1/4, 20+: 1/4}}
