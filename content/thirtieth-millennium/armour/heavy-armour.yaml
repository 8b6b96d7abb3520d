name: Heavy Armour
summary: Head-to-toe metal for the very strong.
flavour: As near to safe as anyone under fire can be.
mobility: Badly reduced
needs: Enormous strength
resists: All but transhuman power weapons
modifications: Some
text: |
  Metal and composites cover the whole body, and give some protection even from explosives. Without
  enormous strength, the wearer cannot fight, and can only plod forward. Only the elite or the very
  resourceful get hold of it.
notes:
  - >-
    Its heading and card are lost. The name comes from its description, and the GM supplies its
    [[Armour Qualities|Soak, Threshold]] and modifiers.
