name: Fire Damage
aliases: [Burning, On Fire]
summary: Damage every turn, and pain that gets harder to resist.
text: |
  Each turn that you burn:

  - You, or whatever covers you, take [[=levels_per_turn]] levels of [[Damage]]. Special fuel, a
    combustible atmosphere, very flammable materials and the like can change that.
  - Test [[Resist Pain]]. Each test in a row has a TN [[=tn_rise]] higher than the last.

  Only Mark-class armour is built to resist fire. An infantry combat suit is not.
numbers:
  levels_per_turn: 2
  tn_rise: 2
procedure: fire
notes:
  - id: gaps
    text: The source gives no TN for the first test, and no rule for putting a fire out.
  - id: one_test
    text: The fire's Resist Pain test is read as replacing the one for that turn's wound, so you test only once.
examples:
  - text: At Endurance 6, three turns fill both Light wounds and add a Severe one. A first TN of 10 has risen twice.
    given: {endurance: 6, first_tn: 10}
    steps:
      - {do: burn}
      - {do: burn}
      - {do: burn}
    expect: {light: 2, severe: 1, pain_tn: 14}
