name: Chainsword
summary: A one-handed sword with powered teeth.
flavour: It growls until it meets armour, and then it shrieks. Among gangs it is a mark of rank.
type: Melee
family: Chain
text: |
  A one-handed sword with razor-sharp, often monomolecular teeth along one edge. It intimidates foes,
  and is often paired with a [[Laspistol]].
procedure: damage
