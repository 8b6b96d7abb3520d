name: Sneaky Bastard
summary: +[[=bonus]] Subterfuge, and you can hide even in a fight.
class: Rogue
text: |
  Add [[=bonus]] to your Subterfuge [[Skills|skill]]. You can always try to hide, even in the middle of
  a fight.
numbers: {bonus: 1}
effects:
  - {to: subterfuge, add: bonus}
roll: 1d20 + subterfuge + dex_bonus
label: 1d20 + Subterfuge + your Dexterity bonus to hide
unit: to hide
credit: Written by TheLoneAmigo.
examples:
  - given: {subterfuge: 5, dexterity: 16}
    dice: [10]
    expect: 18
