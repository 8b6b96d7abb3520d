name: Sneaky Bastard
summary: A bonus to Subterfuge, and you can hide even in a fight.
class: Rogue
text: Add [[=bonus]] to your [[Skills|Subterfuge]]. You may roll Subterfuge + Dexterity to hide at any time, even mid-fight.
numbers: {bonus: 1}
effects:
  - {to: subterfuge, add: bonus}
roll: 1d20 + subterfuge + dex_bonus
unit: to hide
credit: Written by TheLoneAmigo.
examples:
  - text: A level 1 Rogue has Subterfuge 5 with this feat.
    given: {subterfuge: 5, dexterity: 16}
    dice: [10]
    expect: 18
