name: Bulletproof Vest
aliases: [Vest]
summary: Cheap, light protection for the torso.
flavour: Arbites, line infantry and organised criminals all wear it.
mobility: Little hindered
needs: Nothing special
weak_spots: Everything but the torso
resists: Ordinary projectiles
modifications: Hardly any
text: |
  A cheap, common vest, of limited use against anything but ordinary projectiles. Some are made to
  resist knives and unpowered melee weapons better, but are heavier and hinder you more.
