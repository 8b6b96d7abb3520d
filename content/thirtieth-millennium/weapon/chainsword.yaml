name: Chainsword
summary: A one-handed sword with powered teeth.
flavour: It growls until it meets armour, and then it shrieks. Gang bosses and gladiators prize it for the noise alone.
type: Melee
family: Chain
text: |
  Razor-sharp, often monomolecular teeth run along its single edge. It is light enough for one hand,
  is often paired with a [[Laspistol]], and is plainly intimidating.
procedure: damage
notes:
  - Its [[Weapon Cards|card]] is lost, so the GM supplies the figures that are not shown.
