name: Scout Armour
aliases: [Scout Armor]
summary: What a marine wears until he earns power armour.
grade: Super heavy
text: It has no power and no soak beyond its [[Armour by Attack Roll|grade's]].
notes:
  - >-
    The draft makes no exception for scouts, so it has its grade's full load and Cunning penalty.
