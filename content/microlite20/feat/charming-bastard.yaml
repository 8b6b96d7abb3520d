name: Charming Bastard
summary: A bonus to Communication.
class: Rogue
text: Add [[=bonus]] to your [[Skills|Communication]].
numbers: {bonus: 3}
effects:
  - {to: communication, add: bonus}
credit: Written by TheLoneAmigo.
