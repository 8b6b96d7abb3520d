name: Rogue
summary: "+[[=skill_bonus]] Subterfuge, and sneak attacks for [[=Sneak Attack: base]] + level extra damage."
armour: Light
shields: false
two_weapons: true
features: [Sneak Attack]
text: |
  Add [[=skill_bonus]] to your Subterfuge [[Skills|skill]].

  Your [[Sneak Attack|sneak attacks]] deal extra damage equal to [[=Sneak Attack: base]] + your level.
numbers: {skill_bonus: 3}
effects:
  - {to: subterfuge, add: skill_bonus}
examples:
  - of: builder
    given:
      race: Half-Orc
      class: Rogue
      level: 3
      feats: [feat/charming-bastard, feat/sneaky-bastard]
    expect: {strength: 11, physical: 3, subterfuge: 7, knowledge: 2, communication: 5, faults: []}
