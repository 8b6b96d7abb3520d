name: Damage
aliases: [Damage Level, Destruction]
summary: "The third step of an attack: the weapon's level, with Edge, Destruction, blocking and armour."
text: |
  1. Start with the Damage level on the weapon's [[Weapon Cards|card]]. Skills and Talents can
     modify it.
  2. Multiply it if you reached the weapon's [[Edge]].
  3. In melee or [[Unarmed Combat|unarmed]], test Destruction. Each level of Success adds
     [[=per_success]] level.
  4. If the target [[Block|blocks]], take off their levels of Success.
  5. Apply [[Armour Qualities|armour]], with any resistance or weakness to this weapon or
     ammunition. Damage gets through only if it is at least the armour's Threshold.

  The level that remains is the [[Wounds|wound]].
numbers:
  per_success: 1
procedure: damage
notes:
  - >-
    The source says of ranged weapons that only armour and Edge change their Damage level, and under
    wounds that Skills and Talents can change any weapon's. Enter the level that the GM allows.
  - The source describes Threshold in two ways. See [[Armour Qualities]].
examples:
  - text: A level 1 blade reaches its Edge, with 2 Successes on Destruction against 1 on the block.
    given: {level: 1, edge_reached: true, destruction: 2, block: 1}
    expect: {damage: 3, wound: Severe}
  - text: A level 3 hit meets armour of Soak 1 and Threshold 3.
    given: {level: 3, soak: 1, threshold: 3}
    expect: {damage: 2, wound: Light, armour_broken: true}
  - text: The same armour stops a level 2 hit.
    given: {level: 2, soak: 1, threshold: 3}
    expect: {damage: 0, armour_broken: false}
  - text: In a Weak Spot, it stops nothing.
    given: {level: 2, soak: 1, threshold: 3, no_armour: true}
    expect: {damage: 2}
