name: Rogue
summary: Light armour, Subterfuge and the sneak attack.
armour: Light
shields: false
two_weapons: true
features: [Sneak Attack]
text: Add [[=skill_bonus]] to your [[Skills|Subterfuge]]. You can make [[Sneak Attack|sneak attacks]].
numbers: {skill_bonus: 3}
effects:
  - {to: subterfuge, add: skill_bonus}
examples:
  - text: A level 3 Half-Orc Rogue with two feats.
    of: builder
    given:
      race: Half-Orc
      class: Rogue
      level: 3
      feats: [feat/charming-bastard, feat/sneaky-bastard]
    expect: {strength: 11, physical: 3, subterfuge: 7, knowledge: 2, communication: 5, faults: []}
notes: The skill bonus, armour and weapons are core rules. The house rules change only the sneak attack.
