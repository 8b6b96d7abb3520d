name: Tangling Chains
summary: Drag the target you hit towards you.
class: Fighter
equipment: Flail, spiked chain or whip
text: When you hit with one of these weapons, you may pull the target towards you, up to [[=feet]] ft for each point of your [[Stats|Strength bonus]].
numbers: {feet: 5}
roll: max(0, str_bonus) * feet
unit: ft
credit: Written by TheLoneAmigo.
examples:
  - {given: {strength: 16}, expect: 15}
