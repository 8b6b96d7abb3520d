name: Fighter Bay
summary: +[[=turret_bonus]] turret rating in combat, and fighters that suppress enemy turrets.
flavour: A full squadron, Navy issue or something stranger, flies picket from this hangar. Its pilots stand above the common ratings.
category: Hangar bay
power_drawn: 2
space_used: 2
ship_points: 1
text: |
  **Void Patrol.** In combat, your ship has +[[=turret_bonus]] turret rating.

  **[[Turret Suppression]].** In combat, you may launch fighters at an enemy ship as an Extended
  Action. Make a [[=Turret Suppression: test]] Test ([[=Turret Suppression: difficulty]]).
  If you succeed, reduce its turret rating by [[=Turret Suppression: on_success]], and by
  [[=Turret Suppression: per_degree]] more for each [[Tests|degree of success]].
  The GM decides how long this
  lasts.
numbers:
  turret_bonus: 1
effects:
  - {to: turrets, add: turret_bonus}
