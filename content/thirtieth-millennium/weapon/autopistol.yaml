name: Autopistol
summary: A one-handed automatic with poor range and accuracy.
flavour: It descends from the machine pistols of Old Earth.
type: Ranged
family: Auto
fire_modes: [Fully automatic]
text: |
  A one-handed pistol that fires solid slugs. Its range, accuracy and armour penetration are poor, but
  its high rate of fire works well against lightly armoured foes.
procedure: [range_steps, damage]
