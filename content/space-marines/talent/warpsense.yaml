name: Warpsense
summary: Sense life and thought nearby.
template: Librarian
access: Exclusive
frequency: Constant
time: Focus action
faster: [Move action]
text: |
  Feel the minds and living things around you, in realspace and in the Warp, as many
  [[Arenas|arenas]] away as your [[Awareness]].
