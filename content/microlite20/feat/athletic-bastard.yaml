name: Athletic Bastard
summary: A bonus to Physical.
class: Rogue
text: Add [[=bonus]] to your [[Skills|Physical]].
numbers: {bonus: 2}
effects:
  - {to: physical, add: bonus}
credit: Written by TheLoneAmigo.
