name: NPC Hit Points
aliases: [Mooks, Bosses, Bloodied]
topic: Combat
summary: "[[=mook]] hit points a level for a mook, and [[=boss]] for a boss."
text: |
  A mook has [[=mook]] hit points a level. A boss (a monster or character met alone) has [[=boss]] a
  level. The GM announces when an NPC is **bloodied**: down to half its hit points.

  NPCs have [[Healing Surges|healing surges]], but most can spend one only with outside help, such as an
  [[Invoker|Invoker's]].
numbers: {mook: 5, boss: 10}
values:
  npc_level: {name: NPC's level, default: 1, min: 1}
  rank: {name: Rank, choices: {Mook: mook, Boss: boss}}
rolls:
  full: {name: Hit points, roll: npc_level * rank, label: false, unit: hp}
  bloodied: {name: Bloodied at, roll: npc_level * rank / 2, label: false, unit: hp or fewer}
examples:
  - {of: full, given: {npc_level: 4, rank: Boss}, expect: 40}
  - {of: bloodied, given: {npc_level: 3, rank: Mook}, expect: 7}
