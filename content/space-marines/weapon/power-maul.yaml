name: Power Maul
summary: A mace in a crackling field.
category: Melee
load: 0.5
type: Hand
technology: Power Weapons
requires: [Close Combat, Parry]
text: A one-handed [[Power Weapons|power weapon]].
procedure: attack
examples:
  - text: A marine in power armour adds his strength, the suit's and the weapon's size.
    expect: {damage: 7, ignored: 4}
