name: Sense Fate
summary: Read the Imperial Tarot for a clue.
template: Librarian
access: Exclusive
frequency: Rested
time: One hour
text: |
  Consult the Imperial Tarot, a horoscope, a palm or some other augury. The GM usually gives you one
  strong clue or more. Sometimes a subtle reading reveals far more, and sometimes powers in the Warp block it.
