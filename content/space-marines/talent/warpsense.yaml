name: Warpsense
summary: Sense life and thought, one arena away per Awareness.
template: Librarian
access: Exclusive
frequency: Constant
time: Focus action
faster: [Move action]
text: |
  You sense thoughts and life, in the Warp and in realspace, up to one [[Arenas|arena]] away for each
  point of [[Awareness]].
