name: Bows
aliases: [Ranged Weapons]
topic: Shooting
summary: The Wounds and range of bows and crossbows.
text: |
  A bow reaches your [[Arenas|arena]] and the next, and has
  [[=Ranged Combat: rows.Target in an open arena]] to hit a target in an open arena. The GM chooses its
  dice to hit.

  **Aiming.** Shoot as a [[Actions|focus action]] to reach one arena for each point of [[Brawn]], up to
  [[=shortbow]] with a shortbow or [[=longbow]] with a longbow.

  One action covers readying, loading and shooting.
numbers: {shortbow: 4, longbow: 8}
values:
  bow: {name: Bow's limit, choices: {Shortbow: shortbow, Longbow: longbow}}
columns: [Type, Wounds, Rate]
rows:
  Light: [1, One action]
  Hand: [1, One action]
  Heavy: [2, One action]
  Very heavy: [3, Focus action to reload]
rolls:
  aimed: {name: Aimed range, roll: "min(max(brawn, 1), bow)", unit: arenas, shown: false}
examples:
  - {of: aimed, given: {brawn: 6, bow: Shortbow}, expect: 4}
