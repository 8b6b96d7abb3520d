name: Techno-Shrine to the Omnissiah
aliases: [Techno-Shrine]
summary: +[[=bonus]] to Tech-Use, and to lore of the Adeptus Mechanicus and archeotech.
flavour: Its altar draws tech-priests to the ship, and its archive keeps the sacred rites of Mars.
category: Facility
power_drawn: 2
space_used: 1
ship_points: 1
text: |
  **Blessing of the Machine Cult.** You get +[[=bonus]] to these [[Tests]] when you make them aboard:

  - Common Lore (Adeptus Mechanicus)
  - Forbidden Lore (Archeotech)
  - Forbidden Lore (Adeptus Mechanicus)
  - Tech-Use
numbers:
  bonus: 10
effects:
  - {to: test, of: Tech-Use, add: bonus}
  - {to: test, of: Common Lore (Adeptus Mechanicus), add: bonus}
  - {to: test, of: Forbidden Lore (Adeptus Mechanicus), add: bonus}
  - {to: test, of: Forbidden Lore (Archeotech), add: bonus}
