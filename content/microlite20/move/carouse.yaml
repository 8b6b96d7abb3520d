name: Carouse
summary: Gain [[=xp_die]] XP at [[=gold_per_xp]] gp a point, and see what you wake up to.
trigger: You spend your gold on a wild night out.
skill: Physical
stat: Strength
text: |
  Gain [[=xp_die]] [[XP and Levelling|XP]], and spend [[=gold_per_xp]] gp for each point. In a major
  city, double both the XP and the gold.[^city]

  Then roll to avoid a mishap from the GM's list. If you like, you may decide that any mishap will be
  random instead of picked.
numbers: {xp_die: 1d6, gold_per_xp: 100, city_factor: 2}
values:
  major_city: {name: In a major city, default: false}
roll: 1d20 + physical + str_bonus
label: 1d20 + [[=skill]] + your [[=stat]] bonus
outcomes:
  14-: {name: Miss, text: The GM picks a mishap.}
  15-19: {name: Hit, text: You pick a mishap.}
  20+: {name: Good hit, text: No mishap.}
rolls:
  carousing:
    name: XP and the bill
    pools:
      xp: {name: XP gained, roll: "xp_die * if(major_city, city_factor, 1)"}
      gold: {name: Gold spent, roll: xp * gold_per_xp}
    label: false
examples:
  - given: {physical: 4, strength: 14}
    expect: {chances: {20+: 7/20}}
  - of: carousing
    dice: [4]
    expect: {xp: 4, gold: 400}
  - text: You carouse in a major city, and roll 4 for XP.
    of: carousing
    given: {major_city: true}
    dice: [4]
    expect: {xp: 8, gold: 800}
notes:
  - id: city
    text: >-
      The source does not say what a major city doubles. It has no list of mishaps, so the GM supplies
      them.
