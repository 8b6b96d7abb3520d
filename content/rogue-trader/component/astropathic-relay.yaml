name: Astropathic Relay
summary: A choir of Astropaths, and messages that can cross the galaxy.
flavour: A faint echo of the Astronomican, which strengthens a trained astropath's gift.
category: Facility
power_drawn: 2
space_used: 1
ship_points: 2
text: |
  You gain a full choir of junior Astropaths, and the relay's benefits from page 163 of the core book.

  With an Astropath Transcendent in command, the relay can send a message across the galaxy.
