name: Light Armour
summary: The best balance of mobility and safety.
flavour: No two suits match, and some were three other suits last week.
mobility: Much heavier than a vest
needs: An ordinary physique
resists: Many common weapons
text: |
  It ranges from professional partial body armour, built out from a [[Bulletproof Vest|vest]], to a
  patchwork of metal, kevlar or carapace limb plates and salvage. It is far from impenetrable, but
  no armour trades mobility for safety better.
notes:
  - >-
    Its heading and card are lost. The name comes from its description, and the GM supplies its
    [[Armour Qualities|Soak, Threshold]] and modifiers.
