name: Vivarium
summary: Sealed habitats for alien plants and beasts.
flavour: Each vault keeps the air of a different world. Some captains sell the contents, and some just like to look.
category: Facility
power_drawn: 1
space_used: 1
ship_points: 1
text: |
  **Exotic Beasts.** Exploration and Trade objectives can each earn [[=points]] extra Achievement
  Points.

  **Xeno-Lore.** Forbidden Lore (Xenos) [[Tests]] on board get +[[=lore_bonus]].
numbers:
  points: 50
  lore_bonus: 10
effects:
  - {to: achievement, of: Exploration, add: points}
  - {to: achievement, of: Trade, add: points}
  - {to: test, of: Forbidden Lore (Xenos), add: lore_bonus}
