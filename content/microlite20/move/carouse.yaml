name: Carouse
summary: Turn gold into experience, and see what you wake up to.
trigger: You spend your gold on a wild night out.
skill: Physical
stat: Strength
text: |
  Gain [[=xp_die]] [[XP and Levelling|XP]] and pay [[=gold_per_xp]] gp for each point. In a major
  city, multiply by [[=city_factor]]. Then roll to see whether a mishap follows.

  If you prefer, declare that any mishap is chosen at random instead.
numbers: {xp_die: 1d6, gold_per_xp: 100, city_factor: 2}
values:
  major_city: {name: In a major city, default: false}
roll: 1d20 + physical + str_bonus
outcomes:
  14-: {name: Miss, text: "A mishap, chosen by the GM."}
  15-19: {name: Hit, text: "A mishap, chosen by you."}
  20+: {name: Good hit, text: You get away with it.}
procedure: carousing
examples:
  - text: Physical 4 and Strength 14 escape a mishap on a die of 14 or more.
    given: {physical: 4, strength: 14}
    expect: {chances: {20+: 7/20}}
  - text: A night in a village.
    of: carousing
    dice: [4]
    expect: {xp: 4, gold: 400}
  - text: The same night in the capital.
    of: carousing
    given: {major_city: true}
    dice: [4]
    expect: {xp: 8, gold: 800}
notes:
  - id: city
    text: The source does not say what a major city doubles. Here it doubles the XP, and so the cost too.
  - The source has no list of mishaps, so the GM supplies them.
