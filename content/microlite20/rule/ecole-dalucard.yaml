name: École d'Alucard
aliases: [Alucard School of Serious Swordplay]
topic: Characters
summary: A fencing school in Languille, and the feats it teaches Fighters.
flavour: >-
  The Coin's other academies prepare you for a polite duel. This one, in Languille, expects orkish
  axes, duergar muskets and, for senior students, tentacles.
text: |
  This fencing school teaches four feats to [[Fighter|Fighters]] who already have [[Nimble Swordsman]].
  Learn them in this order:

  1. [[Fencer's Fancy Footwork]].
  2. [[Unconventional Parrying Technique]].
  3. [[Alucard's Anti-Archery Adaptation]], [[Tentacle Slashing Slayer]] or both.
