name: Crozius Arcanum
summary: A Chaplain's mace and badge of office.
aliases: [Crozius]
category: Melee
load: 0.5
type: Hand
technology: Power Weapons
requires: [Chaplain]
text: It fights as a [[Power Maul]].
notes:
  - >-
    A Chaplain is trained in it, so it is read as needing neither Close Combat nor Parry.
  - >-
    The draft gives it no load of its own, so it has a power maul's.
procedure: attack
examples:
  - text: A marine in power armour adds his strength, the suit's and the weapon's size.
    expect: {damage: 7, ignored: 4}
