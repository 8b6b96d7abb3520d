name: Human
core: true
summary: +[[=bonus]] to every skill roll.
text: Add [[=bonus]] to every [[Skills|skill]] roll.
numbers: {bonus: 1}
effects:
  - {to: physical, add: bonus}
  - {to: subterfuge, add: bonus}
  - {to: knowledge, add: bonus}
  - {to: communication, add: bonus}
