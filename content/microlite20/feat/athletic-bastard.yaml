name: Athletic Bastard
summary: +[[=bonus]] Physical.
class: Rogue
text: Add [[=bonus]] to your Physical [[Skills|skill]].
numbers: {bonus: 2}
effects:
  - {to: physical, add: bonus}
credit: Written by TheLoneAmigo.
