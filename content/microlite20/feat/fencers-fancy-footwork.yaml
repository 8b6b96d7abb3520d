name: Fencer's Fancy Footwork
aliases: [Fencer's Footwork]
summary: Move [[=squares]] square each time a melee attack misses you.
class: Fighter
school: École d'Alucard
requires: [Nimble Swordsman]
equipment: One-handed blade
action: Immediate
text: |
  While you wield a one-handed blade, you may move [[=squares]] square each time an enemy's melee attack
  misses you. This is an immediate action.
numbers: {squares: 1}
