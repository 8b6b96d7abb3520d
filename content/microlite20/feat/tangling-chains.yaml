name: Tangling Chains
summary: Pull the target you hit [[=feet]] ft for each point of Strength bonus.
class: Fighter
equipment: Flail, spiked chain or whip
text: |
  When you hit with a flail, spiked chain or whip, you may pull the target towards you, up to [[=feet]]
  ft for each point of your [[Stats|Strength bonus]].
numbers: {feet: 5}
roll: max(0, str_bonus) * feet
shown: false
unit: ft
credit: Written by TheLoneAmigo.
examples:
  - {given: {strength: 16}, expect: 15}
