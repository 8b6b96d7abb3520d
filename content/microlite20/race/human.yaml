name: Human
core: true
summary: A little better at every skill.
text: Add [[=bonus]] to every [[Skills|skill]] roll.
numbers: {bonus: 1}
effects:
  - {to: physical, add: bonus}
  - {to: subterfuge, add: bonus}
  - {to: knowledge, add: bonus}
  - {to: communication, add: bonus}
