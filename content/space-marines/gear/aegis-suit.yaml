name: Aegis Suit
aliases: [Aegis Hood]
summary: A Librarian's hood, which focuses his powers and guards his mind.
requires:
  - Librarian
  - any: [Power Armour, Terminator Armour]
flavour: Psi-matrix crystals, laced through a cowl of plasteel.
text: |
  It gives +[[=resistance]] against psychic manipulation, and can stop a psychic assault's first
  [[=stops]] Wounds. Without it, powers cost more [[Psionic Points|psionic points]].
numbers: {resistance: 5, stops: 3}
effects:
  - {to: aegis, add: 1}
