name: Modifying Weapons
aliases: [Weapon Upgrades]
summary: Better versions start from the basic weapon's figures.
text: |
  The weapons here are the basic versions that regular troops carry. With enough rank, wealth,
  contacts or skill, you can make or find a heavier, upgraded or modified one.

  To give a weapon better sights, more range, less weight or the like, start from its basic figures
  and adjust them. The GM decides by how much, and at what price.

  The best versions are Astartes gear. Ordinary humans cannot get them, and are physically unable to
  use them.
