name: Fencer's Fancy Footwork
aliases: [Fencer's Footwork]
summary: Step aside each time a melee attack misses you.
class: Fighter
school: École d'Alucard
requires: [Nimble Swordsman]
equipment: One-handed blade
action: Immediate
text: Each time an enemy's melee attack misses you, you may step [[=squares]] square.
numbers: {squares: 1}
