name: More Human Than Human
summary: "[[=starting_wounds]] Wounds, and +[[=bonus]] Brawn, Commitment and Daring."
template: Imperial Space Marine
nature: Inherent ability
flavour: Geneseed and psychic surgery gave you spare organs and half again a human's size.
text: |
  - You start with [[=starting_wounds]] Wounds.
  - Add +[[=bonus]] to Brawn, Commitment and Daring. These can reach [[=raised_maximum]], and your other
    attributes [[=Character Generation: maximum]].
  - You can go without food, water and sleep for [[=fasting_hours]] hours per point of Brawn.
  - Subtract [[=critical_relief]] when you roll a critical. On 0 or less, you keep 1 Wound.
  - At rest, you heal 1 Wound every [[=healing_minutes]] minutes, unless you were dying or crippled.
  - You deal [[=strength]] Wounds with no weapon or armour, and +[[=strength]] Wounds with a
    muscle-powered weapon.
  - You are trained in all your Chapter's weapons, equipment, vehicles, procedures and catechisms.
  - After the age of [[=adult_age]], you age about a year in every [[=slow_ageing]].
numbers:
  starting_wounds: 5
  bonus: 5
  raised_maximum: 15
  fasting_hours: 24
  critical_relief: 5
  healing_minutes: 5
  strength: 2
  adult_age: 15
  slow_ageing: 15
rolls:
  endurance:
    name: Going without
    roll: max(brawn, 0) * fasting_hours
    unit: hours
    shown: false
effects:
  - {to: max_wounds, add: starting_wounds}
  - {to: brawn, add: bonus}
  - {to: commitment, add: bonus}
  - {to: daring, add: bonus}
examples:
  - {of: endurance, given: {brawn: 7}, expect: 168}
