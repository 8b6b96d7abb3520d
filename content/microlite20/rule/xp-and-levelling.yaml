name: XP and Levelling
aliases: [Experience, Levelling Up]
topic: Characters
summary: Earn XP by fighting, carousing and exploring, then do something new.
text: |
  You earn XP by fighting, [[Carouse|carousing]] and exploring. The GM decides how much, and how much a
  level takes.[^amounts] To gain a level you must also achieve something, such as one of these:

  - Beat a worthy foe in a way that is new to you.
  - Commit a new kind of crime.
  - Learn a new spell.
  - Win new fans or converts.
notes:
  - id: amounts
    text: The source does not say how much XP these earn, or how much a level takes.
