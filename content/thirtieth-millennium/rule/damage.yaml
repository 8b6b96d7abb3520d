name: Damage
aliases: [Damage Level, Destruction]
summary: "The third step of an attack: the weapon's level, with Edge, Destruction, blocking and armour."
text: |
  1. Start with your [[Weapon Cards|weapon's]] Damage level. Skills and Talents can modify it.[^skills]
  2. Double it if your [[Precision]] test reached the weapon's [[Edge]].
  3. In melee or [[Unarmed Combat|unarmed]], test Destruction. Add [[=per_success]] for each level of
     Success.
  4. If the target [[Block|blocks]], subtract [[=Block: per_success]] for each of their levels of
     Success.
  5. Check their [[Armour Qualities|armour]], with any resistance or weakness to your weapon or
     ammunition. Damage below its Threshold is stopped. Otherwise, subtract its Soak.

  What remains is one [[Wounds|wound]]: 1 is a Scratch, 2 Light, 3 Severe, and 4 or more Deadly.
numbers:
  per_success: 1
procedure: damage
notes:
  - id: skills
    text: Elsewhere, the source lets only armour and Edge change a ranged weapon's Damage.
examples:
  - text: >-
      Your blade has Damage level 1, and you reach its Edge. You roll 2 levels of Success on
      Destruction, and your foe rolls 1 to block.
    given: {level: 1, edge_reached: true, destruction: 2, block: 1}
    expect: {damage: 3, wound: Severe}
  - text: A hit of Damage level 3 meets armour with Soak 1 and Threshold 3.
    given: {level: 3, soak: 1, threshold: 3}
    expect: {damage: 2, wound: Light, armour_broken: true}
  - text: A hit of Damage level 2 meets the same armour.
    given: {level: 2, soak: 1, threshold: 3}
    expect: {damage: 0, armour_broken: false}
  - given: {level: 2, soak: 1, threshold: 3, no_armour: true}
    expect: {damage: 2}
