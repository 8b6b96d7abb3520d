name: Spells
aliases: [Spellcasting, Backfire, Spell Cost]
topic: Magic
summary: A spell costs [[=hp_per_level]] hit points a level, and may backfire if you overreach.
text: |
  As an adventuring [[Wizard]], you know every spell in the Adventurer's Spellbook,[^book] and can learn
  or invent others. No spell is above level [[=top_level]].

  **Cost.** Take [[=hp_per_level]] damage for each level of the spell (at least [[=least_cost]]). It
  [[Healing Surges|heals]] like any other damage.

  **Backfire.** A spell is risky if it is experimental, or if its level is above half yours, rounded up.
  A risky spell has a [[=risky_percent]]% chance to backfire. For any other, roll [[=casting_die]] as
  you cast (your attack roll, if you make one): it backfires on a natural [[=fumble]].[^backfire] A
  backfire does something weird and random.

  Spells cast through [[Pray|prayer]] follow the same rules.
numbers: {top_level: 7, hp_per_level: 2, least_cost: 1, risky_percent: 50, fumble: 1, casting_die: 1d20}
values:
  spell_level: {name: Spell level, default: 1, min: 0}
  experimental: {name: Experimental, default: false}
rolls:
  highest: {name: Highest safe spell level, roll: "min(top_level, (level + 1) / 2)", label: false}
procedure: casting
examples:
  - {of: highest, given: {level: 4}, expect: 2}
  - {of: highest, given: {level: 20}, expect: 7}
  - of: casting
    given: {level: 1, spell_level: 0}
    dice: [1]
    expect: {cost: 1, backfire_chance: 1/20, backfires: true}
  - text: A level 4 Wizard casts a level 3 spell, which is risky, and rolls 51 on the percentile dice.
    of: casting
    given: {level: 4, spell_level: 3}
    dice: [51]
    expect: {cost: 6, backfire_chance: 1/2, backfires: false}
notes:
  - id: book
    text: The Adventurer's Spellbook is not in the source.
  - id: backfire
    text: >-
      The source does not say which roll's natural 1 counts. A risky spell uses its flat chance instead,
      not as well.
