name: Battle Cry
summary: Rally the allies who can hear you.
template: Chaplain
access: Exclusive
frequency: Rested
time: Focus action
faster: [Defend action, Free action]
text: |
  Roar a liturgy, or curse a foe. Each Imperial ally who hears it, in your [[Arenas|arena]] or the
  next, chooses one of these with no roll:

  - Throw off intimidation.
  - Remove [[=stress]] point of mental stress.
  - Take [[=points]] [[Awesome Points|Awesome Point]].
numbers: {stress: 1, points: 1}
notes:
  - >-
    It has two upgrades of speed, though [[Improved Talents]] allows a talent only one of each type.
