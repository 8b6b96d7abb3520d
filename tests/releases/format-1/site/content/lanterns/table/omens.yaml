name: Omens
roll: 1d6
columns: [Roll, Omen, Chill]
rows:
  1-3: [A bell, 0]
  4-5: [A moth, 1]
  6: [A shadow, 2]
