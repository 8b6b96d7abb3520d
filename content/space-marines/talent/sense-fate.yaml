name: Sense Fate
summary: Read the Imperial Tarot for a clue.
template: Librarian
access: Exclusive
frequency: Rested
time: One hour
text: |
  Consult the Imperial Tarot, the stars, a palm or some other augury. Most readings give one solid
  clue or more. Now and then a subtle one reveals a great deal, or mighty things in the Warp blot it out.
