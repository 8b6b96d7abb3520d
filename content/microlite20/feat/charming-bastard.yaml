name: Charming Bastard
summary: +[[=bonus]] Communication.
class: Rogue
text: Add [[=bonus]] to your Communication [[Skills|skill]].
numbers: {bonus: 3}
effects:
  - {to: communication, add: bonus}
credit: Written by TheLoneAmigo.
