name: Spells
aliases: [Spellcasting, Backfire, Spell Cost]
topic: Magic
summary: Spells cost hit points, and backfire if you overreach.
text: |
  An adventuring [[Wizard]] knows every spell in the Adventurer's Spellbook, and can learn or invent
  others. No spell is above level [[=top_level]].

  **Cost.** Casting deals you [[=hp_per_level]] damage for each level of the spell, and at least
  [[=least_cost]]. It is ordinary damage, and [[Healing Surges|heals]] in the ordinary ways.

  **Backfire.** You can safely cast spells up to (your level + 1) ÷ 2, rounded down. A higher spell,
  or an experimental one, has a [[=risky_percent]]% chance to backfire, with some strange and random
  effect. Any other spell backfires only on a natural [[=fumble]].

  Spells gained by [[Pray|prayer]] follow the same rules.
numbers: {top_level: 7, hp_per_level: 2, least_cost: 1, risky_percent: 50, fumble: 1, casting_die: 1d20}
values:
  spell_level: {name: Spell level, default: 1, min: 0}
  experimental: {name: Experimental, default: false}
rolls:
  highest: {name: Highest safe spell level, roll: "min(top_level, (level + 1) / 2)"}
procedure: casting
examples:
  - {of: highest, given: {level: 4}, expect: 2}
  - {text: No level of Wizard goes past the top spell level., of: highest, given: {level: 20}, expect: 7}
  - text: A level 0 spell still costs something.
    of: casting
    given: {level: 1, spell_level: 0}
    dice: [1]
    expect: {cost: 1, backfire_chance: 1/20, backfires: true}
  - text: A level 4 Wizard reaches for a level 3 spell.
    of: casting
    given: {level: 4, spell_level: 3}
    dice: [51]
    expect: {cost: 6, backfire_chance: 1/2, backfires: false}
notes:
  - id: backfire
    text: >-
      The source does not say which roll's natural 1 counts. Here it is a d20 rolled as you cast, such
      as your attack. A risky spell uses the flat chance instead of that roll, not as well.
  - The Adventurer's Spellbook is not in the source.
