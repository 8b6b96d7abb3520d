name: Power Fist
summary: An armoured gauntlet in a crackling field.
category: Melee
load: 0.5
type: Hand
technology: Power Weapons
requires: [Close Combat, Parry]
text: A one-handed [[Power Weapons|power weapon]].
procedure: attack
examples:
  - text: Six Awesome Points buy three more Wounds.
    given: {charged: 3}
    expect: {damage: 10, awesome: 6}
