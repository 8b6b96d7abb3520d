name: Vivarium
summary: +[[=lore_bonus]] to Forbidden Lore (Xenos), +[[=points]] Achievement Points for Exploration or Trade.
flavour: The right specimen can fetch a fortune. Some Rogue Traders keep theirs as living trophies.
category: Facility
power_drawn: 1
space_used: 1
ship_points: 1
text: |
  Its vaults keep alien plants and beasts sealed off from the crew, and can mimic almost any world.

  **Exotic Beasts.** You may gain [[=points]] extra Achievement Points towards an Exploration or Trade
  objective.

  **Xeno-Lore.** You get +[[=lore_bonus]] to Forbidden Lore (Xenos) [[Tests]] made aboard.
numbers:
  points: 50
  lore_bonus: 10
effects:
  - {to: achievement, of: Exploration, add: points}
  - {to: achievement, of: Trade, add: points}
  - {to: test, of: Forbidden Lore (Xenos), add: lore_bonus}
