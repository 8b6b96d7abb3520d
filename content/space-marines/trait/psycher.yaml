name: Psycher
aliases: [Psyker]
summary: You draw on the Warp, and can turn Awesome Points into psionic points.
template: Librarian
nature: Inherent ability
flavour: Your soul reaches into the Warp, and bends the laws of this universe.
text: |
  With an [[Aegis Suit|Aegis hood]], you can take a focus action to turn [[Awesome Points]] into
  [[Psionic Points|psionic points]], one for one, up to your level. They do not count towards your next
  level.

  The Chapter issues you a hood and your own [[Force Weapons|force weapon]], usually a sword or an axe
  of any type.
