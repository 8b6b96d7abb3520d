name: Character Advancement
aliases: [Advances, Levels]
topic: Advancement
summary: Every [[=price]] Awesome Points spent bring a level and an advance.
text: |
  You gain a level for every [[=price]] [[Awesome Points]] that you spend. A Chaplain or Librarian needs
  [[=Overlay Templates: surcharge]] more. Each level gives you one advance, to take now or save:

  - **+1 to an attribute.** This needs no training.
  - **[[Learning Talents|A new talent]].** One from outside your template takes
    [[=Learning Talents: hours]] hours or more with a teacher. At least half of your talents must come
    from your template.
  - **[[Improved Talents|An improvement]]** to a talent that you have.
  - **+1 Wound,** on top of those from talents and abilities. You can take this once for each point
    of [[Brawn]], not counting your template's bonus.[^base_brawn]
numbers: {price: 12}
examples:
  - of: builder
    given: {level: 4, points_brawn: 2, bought_wounds: 2, raised_daring: 1, talents: [Battlemaster]}
    expect: {advances_left: 0, max_wounds: 7, daring: 6, to_level: 12, faults: []}
notes:
  - id: base_brawn
    text: The draft's "base Brawn" is read as Brawn before the template's bonus.
