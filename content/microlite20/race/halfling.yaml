name: Halfling
aliases: [Gnome]
core: true
summary: +[[=bonus]] Dexterity.
text: Add [[=bonus]] to your [[Stats|Dexterity]] score. Gnomes use the same rules.
numbers: {bonus: 2}
effects:
  - {to: dexterity, add: bonus}
