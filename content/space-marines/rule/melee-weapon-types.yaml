name: Melee Weapon Types
aliases: [Melee Weapons, Unarmed]
topic: Melee
summary: The dice and Wounds of each size of weapon.
text: |
  Roll your weapon's dice, and add [[=favoured]] in the [[Arenas|arena]] listed for it. Then see
  [[Armour by Attack Roll]]. A marine in a powered suit does [[=Upsized Weapons: usual_wounds]] Wounds
  with an [[Upsized Weapons|upsized]] light, hand or reach weapon.[^muscle]

  - **Unarmed:** you only knock out, unless you spend [[Awesome Points]] for Wounds, at the GM's price.
    A marine does [[=More Human Than Human: strength]] Wounds for free, and his suit adds
    [[=Powered Suits: assist]].
  - **Light:** a dagger, gaff hook or broken bottle.
  - **Hand:** a one-handed sword, mace or axe.
  - **Reach:** a spear, staff or chain mace, in one hand or two. It gives +[[=impede]] to impede a foe
    or to avoid being impeded.
  - **Heavy:** a claymore, bastard sword or heavy mace, in a hand and a half or two.
  - **Very heavy:** a huge club or an armoured body, in both hands, with no shield. It ignores
    [[=crushing]] soak.
  - **[[Bows|Ranged]]:** it does [[=ranged_wounds]] Wound, attacks earlier and reaches the next arena.
    Add [[=favoured]] to hit a target in an open arena.

  Where a roll adds an attribute, you choose which.
numbers: {favoured: 2, impede: 2, crushing: 1, ranged_wounds: 1}
columns: [Type, To hit, Wounds, Arena]
rows:
  Unarmed: [1d10 + an attribute, 0, ""]
  Light: [1d10 + an attribute, 1, Tight]
  Hand: [3d10kh2, 1, ""]
  Reach: [2d10, 1, Hazardous]
  Heavy: [2d10, 2, Dense]
  Very heavy: [2d10, 3, ""]
procedure: attack
examples:
  - text: A marine in power armour strikes with an upsized reach weapon.
    given: {type: Reach}
    expect: {damage: 7}
  - given: {type: Unarmed, suited: false}
    expect: {damage: 2}
notes:
  - id: muscle
    text: >-
      Power, chain and force weapons are read as muscle-powered, so a marine's strength adds to them.
