name: Heavy Armour
summary: Head-to-toe metal for the very strong.
flavour: As near to safe as anyone under fire can be.
mobility: Badly reduced
needs: Enormous strength
resists: All but transhuman power weapons
modifications: Some
text: |
  Metal and composites cover you from head to toe, and give some protection even against explosives.
  If you lack the strength, you cannot fight in it, and can only plod forward. Only the elite or the
  very resourceful can get it.
