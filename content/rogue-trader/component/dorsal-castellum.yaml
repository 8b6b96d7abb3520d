name: Dorsal Castellum
summary: A tower that adds space and weakens the hull.
flavour: When the ship is full, build upwards.
category: Augment
power_drawn: 0
space_supplied: 2
ship_points: 1
hulls: [Transport, Cruiser]
text: |
  **Expanded Space.** The ship has [[=space_supplied]] more space.

  **Integrity.** Hull Integrity falls by [[=integrity_drop]].
numbers:
  integrity_drop: 3
effects:
  - {to: integrity, add: -integrity_drop}
notes:
  - The source marks this component with an asterisk, but has no footnote for it.
  - Its hulls are read as excluding the [[Light Cruiser]], which the source names separately elsewhere.
