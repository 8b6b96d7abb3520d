name: Unarmed Combat
aliases: [Brawl]
summary: Test Brawl to hit, for [[=base_level]] level of Damage plus [[=per_extra]] for each Extra Success.
text: |
  To attack unarmed, test Brawl in place of both [[Weapongence]] and [[Precision]].

  A hit deals [[=base_level]] level of [[Damage]] (a Scratch), plus [[=per_extra]] for each Extra
  Success, unless a Talent or an Augmentation changes that. You may also test Destruction, and add
  [[=Damage: per_success]] more for each level of Success.
numbers:
  base_level: 1
  per_extra: 1
procedure: unarmed
examples:
  - text: Your kick hits with no Extra Successes, and you roll 2 levels of Success on Destruction.
    given: {extra: 0, destruction: 2}
    expect: {damage: 3, wound: Severe}
  - given: {extra: 2, block: 1}
    expect: {damage: 2, wound: Light}
