name: Bows
aliases: [Ranged Weapons]
topic: Shooting
summary: Ranged weapons that are not firearms.
text: |
  They have the same bonus as [[Ranged Combat|firearms]] against a target in an open arena.
  Aimed, as a [[Actions|focus action]], a bow reaches as many [[Arenas|arenas]] as your [[Brawn]]: at most
  [[=shortbow]] for a shortbow and [[=longbow]] for a longbow.
numbers: {shortbow: 4, longbow: 8}
values:
  bow: {name: Bow's limit, choices: {Shortbow: shortbow, Longbow: longbow}}
columns: [Type, Wounds, Rate]
rows:
  Light: [1, "Ready, load and shoot in one action"]
  Hand: [1, "Ready, load and shoot in one action"]
  Heavy: [2, "Ready, load and shoot in one action"]
  Very heavy: [3, Reloading is a focus action]
rolls:
  aimed: {name: Aimed range, roll: "min(max(brawn, 1), bow)", unit: arenas}
examples:
  - {of: aimed, given: {brawn: 6, bow: Shortbow}, expect: 4}
notes: The draft gives the dice to hit for firearms only.
