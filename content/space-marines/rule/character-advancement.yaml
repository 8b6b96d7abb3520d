name: Character Advancement
aliases: [Advances, Levels]
topic: Advancement
summary: Spent Awesome Points bring levels, and each level an advance.
text: |
  You go up a level for each [[=price]] [[Awesome Points]] that you spend, or
  [[Overlay Templates|more with an overlay]]. Each level brings one advance, which you may save:

  - Raise an attribute by 1, with no training.
  - [[Learning Talents|Learn a talent]]. At least half of your talents must be your template's.
  - [[Improved Talents|Improve a talent]].
  - Gain a Wound, on top of those from talents and abilities. You can buy as many as your base [[Brawn]].
numbers: {price: 12}
notes:
  - id: base_brawn
    text: Base Brawn is read as Brawn before the template's bonus.
examples:
  - text: By 4th level a marine has a starting talent and three advances.
    of: builder
    given: {level: 4, points_brawn: 2, bought_wounds: 2, raised_daring: 1, talents: [Battlemaster]}
    expect: {advances_left: 0, max_wounds: 7, daring: 6, to_level: 12, faults: []}
