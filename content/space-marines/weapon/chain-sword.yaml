name: Chain Sword
summary: "A toothed sword that does ×[[=Chain Weapons: multiplier]] Wounds as a focus action."
category: Melee
load: 0.5
type: Hand
technology: Chain Weapons
requires: [Close Combat, Parry]
text: |
  Attack as a [[Actions|focus action]] to multiply your Wounds by [[=Chain Weapons: multiplier]], before
  armour. You must then rip the weapon free. From a hard target, that takes a [[Brawn]] or [[Daring]]
  test at difficulty [[=Chain Weapons: stuck]].
procedure: attack
examples:
  - given: {focus: true}
    expect: {damage: 21}
