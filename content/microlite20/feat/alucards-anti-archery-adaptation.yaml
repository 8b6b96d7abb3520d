name: Alucard's Anti-Archery Adaptation
summary: Parry ranged attacks that are not magical.
class: Fighter
school: École d'Alucard
requires: [Unconventional Parrying Technique]
text: |
  Your [[Unconventional Parrying Technique|parry]] also works against ranged attacks that are not
  magical. Roll it as you would in melee.
