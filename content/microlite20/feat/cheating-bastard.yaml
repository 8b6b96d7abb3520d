name: Cheating Bastard
summary: A bonus to Knowledge, minor spells and the use of scrolls.
class: Rogue
text: |
  Add [[=bonus]] to your [[Skills|Knowledge]]. You can cast any level 0 [[Spells|spell]] of a
  [[Wizard|mage]] or an [[Illusionist|illusionist]], and can cast arcane spells from scrolls.
numbers: {bonus: 2}
effects:
  - {to: knowledge, add: bonus}
