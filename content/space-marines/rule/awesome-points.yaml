name: Awesome Points
aliases: [AP]
topic: Playing
summary: What you spend to shine, and what earns levels.
text: |
  Spending them is how you [[Character Advancement|gain levels]].

  - **Gain them** from [[Battle Cry]], [[Master of Ceremonies]] and [[Beyond Question]], and by
    surviving a fight [[Armour Grades|unarmoured]].
  - **In a fight,** spend them on [[Battlemaster]], [[Power Weapons|power weapons]],
    [[Ranged Combat|shooting on the move]], unarmed damage, [[Mind War]] and [[Counter Warptwist]].
  - **On talents,** spend them to [[Using Talents|recharge]] one or [[Overlay Templates|borrow]] one.
  - **These do not count towards a level:** points that [[Learning Talents|stand in for a teacher]],
    become [[Psionic Points|psionic points]], or are paid for slighting a Chaplain.
notes: They belong to the base game. The draft does not say how many you start with, or how else they are earned.
