name: Finds
roll: 2d6
rows:
  2: A survivor in a failing pod
  3-6: Nothing but frost
  7-12: 1d4 fuel cells
