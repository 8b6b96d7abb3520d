name: Lightning Claws
summary: A Terminator's paired claws, for attack or defence.
category: Melee
load: 0.5
type: Hand
technology: Power Weapons
requires: [Terminator Armour, Close Combat, Parry]
advantages: 2
text: |
  A matched set. They give [[=advantages]] of a [[Parrying Weapons|parrying weapon's]] advantages,
  without losing a die. One spent on defence works only against a melee roll.
notes:
  - >-
    The draft does not say whether a set is one weapon's load or two. Here it is one.
  - id: dice
    text: >-
      The draft gives the claws a hand weapon's roll and takes no die from it, so none is lost here.
procedure: attack
examples:
  - text: Both advantages go on Wounds.
    expect: {damage: 9, ignored: 4}
