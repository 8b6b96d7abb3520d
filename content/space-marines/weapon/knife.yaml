name: Knife
summary: A light blade.
category: Melee
load: 0.5
type: Light
text: As a [[Melee Weapon Types|light weapon]], it adds an attribute to its roll to hit.
procedure: attack
examples:
  - text: A marine in power armour adds his strength, the suit's and the weapon's size.
    expect: {damage: 7}
