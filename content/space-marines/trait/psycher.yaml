name: Psycher
aliases: [Psyker]
summary: You reach into the Warp, and bend the world with it.
template: Librarian
nature: Inherent ability
text: |
  Your soul reaches far into the Warp, so you sense and sway what others cannot. You have
  [[Psionic Points|psionic points]], and with an [[Aegis Suit|Aegis hood]] you can turn Awesome Points
  into more.

  The Chapter gives you a hood and a [[Force Weapons|force weapon]] made for you, most often a sword
  or an axe of any type.
