name: Stats
aliases: [Stat Bonus, Strength, Dexterity, Mind, Ability Modifier]
core: true
topic: Characters
summary: Strength, Dexterity and Mind, and the bonus each one gives.
text: |
  A character has three stats: **Strength**, **Dexterity** and **Mind**. Roll each on four six-sided
  dice, dropping the lowest, and then add any bonus from your race.

  Rolls use a stat's **bonus**, also called its modifier: take 10 from the score, halve what is
  left, and round down.
rolls:
  score: {name: A new stat, roll: 4d6dl1}
  strength_bonus: {name: Strength bonus, roll: str_bonus}
  dexterity_bonus: {name: Dexterity bonus, roll: dex_bonus}
  mental_bonus: {name: Mind bonus, roll: mind_bonus}
examples:
  - {of: score, dice: [6, 2, 5, 3], expect: 14}
  - {text: "Rounding down makes a 7 worth −2, not −1.", of: strength_bonus, given: {strength: 7}, expect: -2}
  - {of: dexterity_bonus, given: {dexterity: 16}, expect: 3}
  - {of: mental_bonus, given: {mind: 11}, expect: 0}
