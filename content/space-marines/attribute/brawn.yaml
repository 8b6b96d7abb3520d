name: Brawn
summary: Size and strength. Carry [[=loads]] load for each point.
covers: Size and physical menace
used_for: Wearing armour and shifting heavy things
text: |
  Test Brawn with the dice of the [[Base Game|base game]].
  You can carry [[=loads]] load for each point of Brawn without penalty. With Brawn above 0, you can swim.
numbers: {loads: 1}
effects:
  - {to: capacity, add: "max(brawn, 0) * loads", label: false}
