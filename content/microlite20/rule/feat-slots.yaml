name: Feat Slots
aliases: [Feats of Power]
topic: Characters
summary: One slot at every odd level, filled by training or invention.
text: |
  Feats are an optional rule. You gain a feat slot at level 1 and at every odd level after it. Your race
  and class decide which feats you can take.

  At level 1, choose one of your class's feats.[^first] You must earn the rest: learn one from a
  teacher, work one out on your travels, or make a habit of a stunt that the GM once allowed.
roll: ceil(level / 2)
shown: false
unit: slots
examples:
  - {given: {level: 4}, expect: 2}
  - {given: {level: 5}, expect: 3}
  - of: builder
    given: {class: Fighter, feats: [feat/nimble-swordsman, feat/unconventional-parrying-technique]}
    expect: {feat_slots: 1, faults: [Feat Slots, Unconventional Parrying Technique]}
notes:
  - id: first
    text: The earlier rule gives this feat, but the later summary says that no feat comes automatically.
