name: Psionic Points
aliases: [Psychic Points, Librarian Psionics]
topic: Psychic powers
summary: The pool that fuels powers and force weapons.
text: |
  A [[Librarian]] has as many as his level, and may spend all of them in one round, on powers or
  through a [[Force Weapons|force weapon]]. With no [[Aegis Suit|Aegis hood]], multiply every power's
  cost by [[=unhooded]].

  **Refilling.** Meditate for an hour to fill the pool. With a hood, you can also take a focus action
  to turn [[Awesome Points]] into psionic points, as many as your level. They do not count as spent.

  **Learning.** Each power is a talent, and cannot be used untrained. Librarians train all the time,
  so experience in the field may be enough to finish the job. [[Librarian Ranks|Rank]] limits how
  many you have.
numbers: {unhooded: 2}
roll: level
unit: psionic points
examples:
  - {given: {level: 4}, expect: 4}
notes: The higher cost is stated for powers, so it is not applied to force weapons or Counter Warptwist.
