name: Modifying Weapons
aliases: [Weapon Upgrades]
summary: Better versions start from the basic weapon's figures.
text: |
  The weapons here are the most basic versions of what regular troops carry. Anyone with the rank,
  wealth, contacts or skill can make or find a heavier, upgraded or modified one.

  To give a weapon better sights, more range, less weight or the like, start from its lowest tier
  and adjust the figures concerned.

  The highest tier is Astartes gear. Ordinary humans can neither get it nor physically use it, so
  it is not listed.
notes:
  - The source gives no amounts or prices for modifications.
