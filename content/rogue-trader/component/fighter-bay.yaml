name: Fighter Bay
summary: A fighter squadron that guards the ship and attacks enemy turrets.
flavour: A whole squadron, Navy issue or something stranger, flies picket from this hangar. Its pilots do not mix with the ratings.
category: Hangar bay
power_drawn: 2
space_used: 2
ship_points: 1
text: |
  **Void Patrol.** In combat, the ship's turret rating is [[=turret_bonus]] higher.

  **Turret Suppression.** In combat, the fighters can go after an enemy's turrets as an Extended
  Action: see [[Turret Suppression]].
numbers:
  turret_bonus: 1
effects:
  - {to: turrets, add: turret_bonus}
