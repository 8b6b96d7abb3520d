name: Aegis Suit
aliases: [Aegis Hood]
summary: A Librarian's hood, with +[[=resistance]] against psychic manipulation.
requires:
  - Librarian
  - any: [Power Armour, Terminator Armour]
flavour: Psi-matrix crystals, laced through a cowl of plasteel.
text: |
  This hood is fitted to your armour. You have +[[=resistance]] to resist psychic manipulation, and it
  can stop the first [[=stops]] Wounds of a psychic assault, though not those from
  [[Counter Warptwist]].

  Without it, your powers cost double the [[Psionic Points|psionic points]].
numbers: {resistance: 5, stops: 3}
effects:
  - {to: aegis, add: 1, label: false}
