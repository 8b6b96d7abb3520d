name: Chainaxe
summary: A great axe with a chainsaw edge.
flavour: The techno-barbarians of Terra made it, and the War Hounds made it famous.
type: Melee
family: Chain
text: |
  An axe for one hand or two, whose monomolecular teeth cut easily through flesh and armour. It is
  known for its effect on brutish xenos such as Orks.
procedure: damage
notes:
  - Its [[Weapon Cards|card]] is lost, so the GM supplies the figures that are not shown.
