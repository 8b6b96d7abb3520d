name: Invoker
aliases: [Cleric]
summary: Prays without penalty, and tends the wounded.
armour: Medium
shields: false
two_weapons: false
features: [Pray, Tending]
text: |
  Add [[=skill_bonus]] to your [[Skills|Communication]]. You [[Pray|pray]] with no penalty and may
  reroll the prayer, and you can [[Tending|tend]] to others. You have no spells and no
  [[Turn Undead]] attempts.
numbers: {skill_bonus: 3}
effects:
  - {to: communication, add: skill_bonus}
  - {to: invoker, add: 1}
notes:
  - The skill bonus and armour are the core Cleric's.
  - The Cleric feats are older than this class, and spend the attempts it lacks. See [[Turn Undead]].
