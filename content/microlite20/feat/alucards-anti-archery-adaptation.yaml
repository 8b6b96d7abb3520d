name: Alucard's Anti-Archery Adaptation
summary: Parry arrows and other missiles.
class: Fighter
school: École d'Alucard
requires: [Unconventional Parrying Technique]
text: Your [[Unconventional Parrying Technique|parry]] also works on ranged attacks, unless they are magical.
