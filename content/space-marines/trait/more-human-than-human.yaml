name: More Human Than Human
summary: The size, strength and spare organs that the geneseed gives.
template: Imperial Space Marine
nature: Inherent ability
flavour: Half as big again as a human, and remade by surgery and the Chapter's geneseed.
text: |
  - You start with [[=starting_wounds]] Wounds.
  - Brawn, Commitment and Daring each rise by [[=bonus]], and can reach [[=raised_maximum]]. Your other
    attributes keep the [[Character Generation|usual maximum]].
  - You can do without food, water and sleep for [[=fasting_hours]] hours for each point of Brawn.
  - Take [[=critical_relief]] off your critical rolls. At 0 or less, you are left with 1 Wound.
  - At rest you heal a Wound each [[=healing_minutes]] minutes, unless you were dying or crippled.
  - With no weapon or armour, your blows do [[=strength]] Wounds. Any muscle-powered weapon does that
    many more.
  - You know all your Chapter's weapons, equipment, vehicles, procedures and catechisms.
  - From the age of [[=adult_age]], you age about a year in every [[=slow_ageing]].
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
effects:
  - {to: max_wounds, add: starting_wounds}
  - {to: brawn, add: bonus}
  - {to: commitment, add: bonus}
  - {to: daring, add: bonus}
rolls:
  endurance:
    name: Going without
    roll: max(brawn, 0) * fasting_hours
    unit: hours
examples:
  - {of: endurance, given: {brawn: 7}, expect: 168}
notes: The draft does not include the table of criticals.
