name: XP and Levelling
aliases: [Experience, Levelling Up]
topic: Characters
summary: Earn XP by fighting, carousing and exploring, then do something new.
text: |
  You earn XP by fighting, [[Carouse|carousing]] and exploring. To gain a level you must also achieve
  something, such as:

  - beating a worthy foe by a method you have not used before;
  - committing a crime that is new to you;
  - learning another spell;
  - winning new fans or converts.
notes: The source does not say how much XP a level takes, or how much a fight or a discovery is worth.
