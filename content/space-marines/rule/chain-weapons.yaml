name: Chain Weapons
topic: Melee
summary: Clumsy, but terrible when given time to bite.
text: |
  The teeth cost you [[=clumsy]] to hit. Attack as a [[Actions|focus action]], and the damage is
  multiplied by [[=multiplier]]. You must then tear the weapon loose, which from a hard target takes a
  [[Brawn]] or [[Daring]] test at difficulty [[=stuck]]. The Chapter gives them only to marines with
  both [[Close Combat]] and [[Parry]].
numbers: {clumsy: 2, multiplier: 3, stuck: 20}
notes:
  - id: multiplied
    text: The draft does not say what is multiplied. Here it is all the attack's Wounds, before armour.
