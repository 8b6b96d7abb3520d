name: Dwarf
core: true
summary: +[[=bonus]] Strength.
text: Add [[=bonus]] to your [[Stats|Strength]] score.
numbers: {bonus: 2}
effects:
  - {to: strength, add: bonus}
