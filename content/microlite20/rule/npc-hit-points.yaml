name: NPC Hit Points
aliases: [Mooks, Bosses, Bloodied]
topic: Combat
summary: A flat figure a level, for mooks and for bosses.
text: |
  A mook has [[=mook]] hit points a level. A boss, meaning a monster or character met alone, has
  [[=boss]]. The GM announces when an NPC is **bloodied**: down to half its hit points.

  NPCs have [[Healing Surges|healing surges]], but most can spend one only with outside help, such
  as a [[Invoker|cleric's]].
numbers: {mook: 5, boss: 10}
values:
  npc_level: {name: NPC's level, default: 1, min: 1}
  rank: {name: Rank, choices: {Mook: mook, Boss: boss}}
rolls:
  full: {name: Hit points, roll: npc_level * rank, unit: hp}
  bloodied: {name: Bloodied at, roll: npc_level * rank / 2, unit: hp or fewer}
examples:
  - {of: full, given: {npc_level: 4, rank: Boss}, expect: 40}
  - {text: A level 3 mook has 15 hit points., of: bloodied, given: {npc_level: 3, rank: Mook}, expect: 7}
