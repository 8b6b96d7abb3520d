name: Plasma Grenade
summary: A burst of plasma that ignores [[=soak]] soak.
category: Grenade
damage: 10
soak: 6
critical: +5
text: |
  Throw it, or fire it from a [[Grenade Launcher]]. The GM decides whether it catches anyone but the
  target.
procedure: attack
examples:
  - given: {target: Power Armour}
    dice: [10, 10]
    expect: {wounds: 5, to_armour: 5}
