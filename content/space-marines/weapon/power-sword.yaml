name: Power Sword
summary: A blade in a crackling field.
category: Melee
load: 0.5
type: Hand
technology: Power Weapons
requires: [Close Combat, Parry]
text: A one-handed [[Power Weapons|power weapon]].
procedure: attack
examples:
  - text: A roll of 15 meets 7 soak in power armour. Four are ignored, and the suit and its wearer share what is left.
    given: {target: Power Armour}
    dice: [8, 7, 1]
    expect: {wounds: 2, to_armour: 2}
