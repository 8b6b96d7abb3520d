name: Upsized Weapons
topic: Melee
summary: Weapons built for a powered suit do +[[=more_wounds]] Wounds in melee.
text: |
  The Chapter's weapons are sized for a [[Powered Suits|powered suit]].

  **Melee weapons** do +[[=more_wounds]] Wounds. This stacks with the suit's +[[=Powered Suits: assist]]
  and [[More Human Than Human|a marine's]] +[[=More Human Than Human: strength]], so a light, hand or
  reach weapon does **[[=usual_wounds]] Wounds.** Without a powered suit, you lose the bonus for size,
  and the weapon counts as [[Melee Weapon Types|very heavy]].[^unsuited]

  **Firearms** are -[[=recoil]] to hit for a shooter who is neither a marine nor in a powered
  suit.[^weaker] Each point of [[Brawn]] reduces that penalty by 1, until it is gone. In melee, they
  count as one size larger.
numbers: {more_wounds: 2, recoil: 10, usual_wounds: 7}
rolls:
  penalty: {name: A weaker shooter's penalty, roll: "min(brawn - recoil, 0)", unit: to hit, shown: false}
examples:
  - {of: penalty, given: {brawn: 6}, expect: -4}
notes:
  - id: unsuited
    text: >-
      A very heavy weapon's Wounds are read as replacing the bonus for size.
  - id: weaker
    text: >-
      The draft says "less strong shooters". A marine is not read as one, even in scout armour.
