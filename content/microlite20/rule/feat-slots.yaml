name: Feat Slots
aliases: [Feats of Power]
topic: Characters
summary: One slot at every odd level, filled by training or invention.
text: |
  Feats are an optional rule. A slot opens at level 1 and at each odd level after it. Your race and
  class decide which feats can go there.

  The first slot takes one of your class's feats. Later slots do not fill themselves: learn a feat
  from a teacher, work one out on your travels, or make a habit of a stunt that the GM once allowed.
roll: ceil(level / 2)
unit: slots
examples:
  - {given: {level: 4}, expect: 2}
  - {given: {level: 5}, expect: 3}
  - text: A level 1 Fighter has room for only one feat, and cannot parry without the footwork.
    of: builder
    given: {class: Fighter, feats: [feat/nimble-swordsman, feat/unconventional-parrying-technique]}
    expect: {feat_slots: 1, faults: [Feat Slots, Unconventional Parrying Technique]}
notes:
  - The earlier rule gives a class feat at level 1, but the later summary says that no feat comes automatically.
  - No feat in the source is limited by race.
