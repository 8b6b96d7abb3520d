name: Chain Weapons
topic: Melee
summary: "-[[=clumsy]] to hit, but ×[[=multiplier]] Wounds as a focus action."
text: |
  Chain swords and axes are hand weapons with -[[=clumsy]] to hit.

  Attack as a [[Actions|focus action]] to multiply all your Wounds by [[=multiplier]], before
  armour.[^multiplied] You must then rip the weapon free. From a hard target, that takes a [[Brawn]] or
  [[Daring]] [[Base Game|test]] at difficulty [[=stuck]].

  These weapons are issued only to marines with both [[Close Combat]] and [[Parry]].
numbers: {clumsy: 2, multiplier: 3, stuck: 20}
notes:
  - id: multiplied
    text: >-
      The draft could also mean only the weapon's own Wounds.
