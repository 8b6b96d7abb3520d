name: Melee Weapon Types
aliases: [Melee Weapons, Unarmed]
topic: Melee
summary: The dice and Wounds of each size of weapon.
text: |
  A weapon has +[[=favoured]] to hit in its favoured [[Arenas|arena]]. *Less a die* is for a
  [[Parrying Weapons|parrying weapon]] or a storm shield.

  - **Unarmed** attacks add an attribute to hit. They only knock out, unless you pay
    [[Awesome Points]] for damage.
  - **Light** weapons add an attribute to hit: daggers, gaffs, broken bottles.
  - **Hand** weapons are ordinary swords, maces and axes.
  - **Reach** weapons are long, in one hand or two: spears, staves, chain maces. They give
    +[[=impede]] to impede someone or to avoid being impeded.
  - **Heavy** weapons take a hand and a half, or two: claymores, bastard swords, heavy maces.
  - **Very heavy** weapons, such as a huge club or an armoured corpse, take both hands and allow no
    shield. They ignore [[=crushing]] soak.
  - **Ranged** weapons do [[=ranged_wounds]] Wound, strike earlier, reach the next arena too, and
    favour targets in an open arena. See [[Bows]].
numbers: {favoured: 2, impede: 2, crushing: 1, ranged_wounds: 1}
columns: [Type, To hit, Less a die, Wounds, Arena]
rows:
  Unarmed: [1d10, "", 0, ""]
  Light: [1d10, "", 1, Tight]
  Hand: [3d10kh2, 2d10, 1, ""]
  Reach: [2d10, "", 1, Hazardous]
  Heavy: [2d10, 1d10, 2, Dense]
  Very heavy: [2d10, "", 3, ""]
procedure: attack
examples:
  - text: A marine in power armour swings an upsized reach weapon.
    given: {type: Reach}
    expect: {damage: 7}
  - text: With no armour and no weapon, a marine still does damage.
    given: {type: Unarmed, suited: false}
    expect: {damage: 2}
notes:
  - >-
    The draft does not say which attribute an unarmed or light attack adds, so the player chooses.
    Nor does it give the price of unarmed damage.
  - >-
    Every melee weapon is read as muscle-powered, so a marine's strength adds to power, chain and
    force weapons too.
