name: Awesome Points
aliases: [AP]
topic: Playing
summary: "Spend them for an edge, and gain a level for every [[=Character Advancement: price]] spent."
text: |
  You [[Character Advancement|gain a level]] for every [[=Character Advancement: price]] Awesome Points
  that you spend. A Chaplain or Librarian needs [[=Overlay Templates: surcharge]] more.

  - **Gain them** from [[Battle Cry]], [[Master of Ceremonies]] and [[Beyond Question]], and by
    surviving a fight [[Armour Grades|unarmoured]].[^earning]
  - **In a fight,** spend them on [[Battlemaster]], [[Power Weapons|power weapons]],
    [[Ranged Combat|shooting on the move]], unarmed damage, [[Mind War]] and [[Counter Warptwist]].
  - **On talents,** spend them to [[Using Talents|recharge]] one or [[Overlay Templates|borrow]] one.
  - **They do not count towards a level** when they [[Learning Talents|replace a teacher]],
    become [[Psionic Points|psionic points]], or pay for slighting a Chaplain.
notes:
  - id: earning
    text: The draft leaves your starting points, and other ways to earn them, to the base game.
