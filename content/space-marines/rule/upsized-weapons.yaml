name: Upsized Weapons
topic: Melee
summary: Weapons built for a powered suit.
text: |
  **Melee weapons** of this size do [[=more_wounds]] more Wounds. Anyone out of a
  [[Powered Suits|powered suit]] wields them as [[Melee Weapon Types|very heavy]] weapons. This adds
  to the Wounds from [[More Human Than Human|a marine's strength]] and from the suit.

  **Firearms** of this size give a weaker shooter -[[=recoil]] to hit. Each point of [[Brawn]] cancels
  1 of that, until none is left. In melee they count as one size larger.
numbers: {more_wounds: 2, recoil: 10}
rolls:
  penalty: {name: A weaker shooter's penalty, roll: "min(brawn - recoil, 0)", unit: to hit}
examples:
  - {of: penalty, given: {brawn: 6}, expect: -4}
notes:
  - id: unsuited
    text: >-
      A weaker shooter is read as anyone out of a powered suit, and every gun in the armoury as
      upsized. For such a wielder, a very heavy weapon's Wounds replace an upsized weapon's bonus.
