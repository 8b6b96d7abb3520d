name: Stats
aliases: [Stat Bonus, Strength, Dexterity, Mind, Ability Modifier]
core: true
topic: Characters
summary: Strength, Dexterity and Mind, and the bonus each one gives.
text: |
  You have three stats: **Strength**, **Dexterity** and **Mind**. For each, roll four six-sided dice and
  drop the lowest die. Then add any bonus from your race.

  Rolls use a stat's **bonus**, also called its modifier. To find it, subtract 10 from the score, halve
  the result and round down. So 16 gives +3, and 7 gives −2.
rolls:
  score: {name: A new stat, roll: 4d6dl1, label: false}
  strength_bonus: {name: Strength bonus, roll: str_bonus, shown: false}
  dexterity_bonus: {name: Dexterity bonus, roll: dex_bonus, shown: false}
  mental_bonus: {name: Mind bonus, roll: mind_bonus, shown: false}
examples:
  - text: You roll 6, 2, 5 and 3, and drop the 2.
    of: score
    dice: [6, 2, 5, 3]
    expect: 14
  - {of: strength_bonus, given: {strength: 7}, expect: -2}
  - {of: dexterity_bonus, given: {dexterity: 16}, expect: 3}
  - {of: mental_bonus, given: {mind: 11}, expect: 0}
