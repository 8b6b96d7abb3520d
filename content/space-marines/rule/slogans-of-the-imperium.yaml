name: Slogans of the Imperium
topic: Playing
summary: What marines shout, and what they tell each other.
text: |
  When your marine speaks in battle, draw on these themes:

  - The Emperor sees us and blesses us.
  - We advance for the honour of our Chapter and our people.
  - Victory is near, and failure is unthinkable.
  - The fallen did not die for nothing, and we will avenge them.
  - We face death together, without fear or shame.
