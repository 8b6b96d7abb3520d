name: Power Sword
summary: A rare, versatile blade that slices armour.
flavour: An elegant blade, usually of adamantium, and a favourite of officers.
type: Melee
family: Power
text: |
  A disruptive field along its blade slices armour or strikes with explosive force. It gives you more
  ways to attack and defend than many melee weapons, other power weapons included.

  It takes much time and rare material to make, so few but the high-ranking carry one. In theory, the
  right technology can add a power field to any weapon.
procedure: damage
