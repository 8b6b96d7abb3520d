name: Power Sword
summary: A rare, versatile blade that slices armour.
flavour: An officer's weapon, whether or not the officer can fence.
type: Melee
family: Power
text: |
  A disruptive field along the blade, which is usually adamantium, slices armour or strikes with
  explosive force. It offers more ways to attack and defend than many melee weapons, other power
  weapons included.

  It takes much time and rare material to make, so it is mostly kept for the high-ranking. In
  theory, the right technology can make any weapon a power weapon.
procedure: damage
notes:
  - Its [[Weapon Cards|card]] is lost, so the GM supplies the figures that are not shown.
