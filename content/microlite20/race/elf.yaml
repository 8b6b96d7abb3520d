name: Elf
core: true
summary: +[[=bonus]] Mind.
text: Add [[=bonus]] to your [[Stats|Mind]] score.
numbers: {bonus: 2}
effects:
  - {to: mind, add: bonus}
