name: École d'Alucard
aliases: [Alucard School of Serious Swordplay]
topic: Characters
summary: A fencing school in Languille, and the feats it teaches Fighters.
flavour: >-
  The Coin's other academies prepare you for a polite duel. This one, in Languille, expects orkish
  axes, duergar muskets and, for senior students, tentacles.
text: |
  The school teaches four feats to [[Fighter|Fighters]] who already have [[Nimble Swordsman]]:

  1. [[Fencer's Fancy Footwork]] comes first.
  2. [[Unconventional Parrying Technique]] builds on it.
  3. [[Alucard's Anti-Archery Adaptation]] and [[Tentacle Slashing Slayer]] each follow from the parry.
