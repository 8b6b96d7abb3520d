name: Combat Actions
topic: Combat
summary: A move and a standard action, two moves, or one full-round action.
text: |
  On your turn, as in D&D 3.5, take one of these:

  - A move action and a standard action.
  - Two move actions.
  - One full-round action.
