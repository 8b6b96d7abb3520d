name: Autopistol
summary: A one-handed automatic with poor range and accuracy.
flavour: The machine pistol has hardly changed since Old Earth.
type: Ranged
family: Auto
fire_modes: [Fully automatic]
text: |
  Fires solid slugs, from one hand. Its range, accuracy and armour penetration are all poor, but
  it fires fast enough to tell against lightly armoured foes.
procedure: [range_steps, damage]
notes:
  - Its [[Weapon Cards|card]] is lost, so the GM supplies the figures that are not shown.
