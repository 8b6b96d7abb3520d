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
notes: The skill bonus, armour and weapons are core rules. The house rules change only the sneak attack.
