name: Plasma Grenade
summary: A burst of plasma that burns through armour.
category: Grenade
damage: 10
soak: 6
critical: 5
text: Throw it, or fire it from a [[Grenade Launcher]].
notes: The draft gives it no area.
procedure: attack
examples:
  - text: On a 20, it ignores all of power armour's soak.
    given: {target: Power Armour}
    dice: [10, 10]
    expect: {wounds: 5, to_armour: 5}
