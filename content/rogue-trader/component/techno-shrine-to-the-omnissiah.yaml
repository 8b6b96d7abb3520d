name: Techno-Shrine to the Omnissiah
aliases: [Techno-Shrine]
summary: A shrine and library that help with machines and their lore.
flavour: Tech-priests come for the altar and stay for the archive of rites and archeotech.
category: Facility
power_drawn: 2
space_used: 1
ship_points: 1
text: |
  **Blessing of the Machine Cult.** On board, these [[Tests]] get +[[=bonus]]:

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
