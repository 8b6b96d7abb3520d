name: Psionic Points
aliases: [Psychic Points, Librarian Psionics]
topic: Psychic powers
summary: A pool equal to your level, which fuels powers and force weapons.
text: |
  As a [[Librarian]], you have psionic points equal to your level. You may spend any or all of them in
  a round, on powers or through a [[Force Weapons|force weapon]]. Powers cost double without an
  [[Aegis Suit|Aegis hood]].[^doubled]

  **Refilling.** Meditate for an hour to refill the pool. With a hood, you can also take a focus action
  to turn [[Awesome Points]] into psionic points, one for one, up to your level. They do not count
  towards your next level.

  **Learning powers.** Each power is a talent, which you cannot use untrained. Librarians train
  constantly, so experience in the field may be enough to gain one. Your [[Librarian Ranks|rank]] limits
  how many you have.
numbers: {unhooded: 2}
roll: level
unit: psionic points
shown: false
examples:
  - {given: {level: 4}, expect: 4}
notes:
  - id: doubled
    text: The draft's "all costs" is read as leaving out force weapons and Counter Warptwist.
