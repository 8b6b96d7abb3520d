name: Battle Cry
summary: Allies shake off intimidation, lose [[=stress]] stress or gain [[=points]] Awesome Point.
template: Chaplain
access: Exclusive
frequency: Rested
time: Focus action
faster: [Defend action, Free action]
text: |
  Roar a liturgy, or curse a foe. Each Imperial ally who hears you, in your [[Arenas|arena]] or an
  adjacent one, chooses one benefit without rolling:

  - Shake off intimidation.
  - Remove [[=stress]] point of mental stress.
  - Gain [[=points]] [[Awesome Points|Awesome Point]].
numbers: {stress: 1, points: 1}
