name: Chainaxe
summary: A great axe with a chainsaw edge.
flavour: The techno-barbarians of Terra made it, and the War Hounds made it famous.
type: Melee
family: Chain
text: |
  A great axe for one hand or two. Its monomolecular teeth cut easily through flesh and armour, and it
  is very effective against brutish xenos such as Orks.
procedure: damage
