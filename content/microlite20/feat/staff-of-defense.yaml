name: Staff of Defense
aliases: [Staff of Defence]
summary: A staff in hand makes you harder to hit.
class: Wizard
equipment: Staff
text: Your [[Armour Class]] is [[=bonus]] higher while you wield a staff.
numbers: {bonus: 2}
effects:
  - {to: armour_class, add: bonus, when: while wielding a staff}
