name: Dorsal Castellum
summary: +[[=space_supplied]] space, -[[=integrity_drop]] Hull Integrity.
flavour: A massive tower that rises from the ship's spine.
category: Augment
power_drawn: 0
space_supplied: 2
ship_points: 1
hulls: [Transport, Cruiser]
text: |
  **Expanded Space.** Your ship has [[=space_supplied]] more space for components.

  **Integrity.** Reduce Hull Integrity by [[=integrity_drop]].

  A [[Light Cruiser]] cannot fit it.[^light_cruiser]
numbers:
  integrity_drop: 3
effects:
  - {to: integrity, add: -integrity_drop}
notes:
  - id: light_cruiser
    text: The source allows "Cruisers", and elsewhere lists light cruisers separately.
