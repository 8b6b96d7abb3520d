name: Astropathic Relay
summary: A beacon and a choir for the ship's astropath.
flavour: With an Astropath Transcendent to lead the choir, a message can cross the galaxy.
category: Facility
power_drawn: 2
space_used: 1
ship_points: 2
text: |
  The ship has an astropathic relay, with the benefits on page 163 of the core book. A complete
  choir of junior Astropaths is included.
notes:
  - The source gives only the page number, and does not repeat the benefits.
