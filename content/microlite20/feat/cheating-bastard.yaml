name: Cheating Bastard
summary: +[[=bonus]] Knowledge. Cast level 0 spells, and use arcane scrolls.
class: Rogue
text: |
  Add [[=bonus]] to your Knowledge [[Skills|skill]]. You can cast every level 0 [[Wizard]] or
  [[Illusionist]] [[Spells|spell]], and can cast arcane spells from scrolls.
numbers: {bonus: 2}
effects:
  - {to: knowledge, add: bonus}
