name: Heavy Weapons
summary: Qualifies you for heavy weapons.
talent: Specialist
text: |
  You are qualified to use the [[Heavy Bolter]], [[Missile Launcher]], [[Plasma Cannon]], [[Lascannon]],
  [[Assault Cannon]], [[Multi-Melter]] and [[Heavy Flamer]].[^needed]
notes:
  - id: needed
    text: The draft only names this specialism. Its seven heavy weapons are read as requiring it.
