name: Brawn
summary: How big you are, and how much you can carry.
covers: Size and physical menace
used_for: Wearing armour and shifting heavy things
text: |
  Every point lets you bear [[=loads]] load with no penalty. With Brawn above 0 you can swim.
numbers: {loads: 1}
effects:
  - {to: capacity, add: "max(brawn, 0) * loads"}
notes:
  - id: encumbrance
    text: The penalty for carrying more is on a page that the draft never wrote.
