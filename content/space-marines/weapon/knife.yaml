name: Knife
summary: A light blade, best in a tight arena.
category: Melee
load: 0.5
type: Light
text: |
  Choose which attribute to add. As a [[Melee Weapon Types|light weapon]], it has
  +[[=Melee Weapon Types: favoured]] to hit in a tight [[Arenas|arena]].
procedure: attack
examples:
  - expect: {damage: 7}
