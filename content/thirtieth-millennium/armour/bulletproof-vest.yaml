name: Bulletproof Vest
aliases: [Vest]
summary: Cheap, light protection for the torso.
flavour: Arbites, infantry and the better class of criminal all wear one.
mobility: Fairly light
needs: Nothing special
weak_spots: Everything but the torso
resists: Ordinary projectiles
modifications: Hardly any
text: |
  It gives only limited protection against anything but ordinary projectiles. Some are made to do
  better against knives and unpowered melee weapons, at a cost in weight and manoeuvrability.
notes:
  - >-
    Its heading and card are lost. The name comes from its description, and the GM supplies its
    [[Armour Qualities|Soak, Threshold]] and modifiers.
