name: Improved Talents
aliases: [Upgrades]
topic: Advancement
summary: Spend an advance to make a talent better.
text: |
  With the GM's approval, an [[Character Advancement|advance]] can improve a talent that you have.
  Not all can be. A talent can take each of these once:

  - Its [[Using Talents|frequency]] rises, from Rested to Arena or from Arena to Constant.
  - An attack does [[=more_wounds]] more Wound.
  - An attack gains +[[=to_hit]] to hit.
  - An attribute roll gains +[[=attribute_roll]].
  - It costs [[=discount]] less [[Awesome Points|Awesome Point]].
  - A focus action becomes a quicker [[Actions|action]]: a move, unless the talent names another.

  Improving a template's talent counts as one more talent from that template.

  As a rule, an improvement cannot penalise a foe's attribute or combat test, lessen damage taken,
  hand out Awesome Points automatically, add Wounds or speed healing. If one seems strong, remember
  that it cost a whole talent.
numbers: {more_wounds: 1, to_hit: 1, attribute_roll: 2, discount: 1}
notes:
  - >-
    The draft underlined the parts of each talent that can be improved, and the underlining is lost.
  - >-
    The builder counts an improvement to a talent from outside your templates as one more outside
    talent. The draft does not say.
