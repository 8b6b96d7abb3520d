name: Unarmed Combat
aliases: [Brawl]
summary: One Brawl test replaces Weapongence and Precision.
text: |
  Test Brawl in place of both [[Weapongence]] and [[Precision]]. A hit does [[=base_level]] level of
  [[Damage]], a Scratch, and [[=per_extra]] more per Extra Success. A Talent or an Augmentation can
  change that. You may also test Destruction to add levels, as in melee.
numbers:
  base_level: 1
  per_extra: 1
procedure: unarmed
examples:
  - text: A kick to the head, with 2 Successes on Destruction.
    given: {extra: 0, destruction: 2}
    expect: {damage: 3, wound: Severe}
  - text: A punch with 2 Extra Successes, against 1 Success on the block.
    given: {extra: 2, block: 1}
    expect: {damage: 2, wound: Light}
