name: Staff of Defense
aliases: [Staff of Defence]
summary: +[[=bonus]] AC while you wield a staff.
class: Wizard
equipment: Staff
text: While you wield a staff, add [[=bonus]] to your [[Armour Class]].
numbers: {bonus: 2}
effects:
  - {to: armour_class, add: bonus, when: while wielding a staff}
