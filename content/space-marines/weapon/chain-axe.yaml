name: Chain Axe
summary: An axe edged with whirling teeth.
category: Melee
load: 0.5
type: Hand
technology: Chain Weapons
requires: [Close Combat, Parry]
text: A one-handed [[Chain Weapons|chain weapon]].
procedure: attack
examples:
  - text: Given a focus action to bite, it does triple damage.
    given: {focus: true}
    expect: {damage: 21}
