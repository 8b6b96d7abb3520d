name: Combat Actions
topic: Combat
summary: A move and a standard action, two moves, or one full-round action.
text: |
  As in D&D 3.5, on your turn you take one of these:

  - a move action and a standard action;
  - two move actions;
  - a single full-round action.
