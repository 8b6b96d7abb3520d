name: Light Armour
summary: The best balance of mobility and safety.
flavour: Some suits are pieced together from the ruins of others.
mobility: Less than in a vest
needs: An ordinary physique
resists: Many common weapons
text: |
  Partial body armour: anything from a professional suit built out from a [[Bulletproof Vest|vest]] to
  a patchwork of metal, kevlar, carapace and salvage. It is far from impenetrable, but gives the best
  balance of mobility and safety.
