name: Fire Damage
aliases: [Burning, On Fire]
summary: "[[=levels_per_turn]] levels of Damage a turn, and a Resist Pain test whose TN rises by [[=tn_rise]] each turn."
text: |
  Each turn that you are on fire:

  - You, or whatever covers you, take [[=levels_per_turn]] levels of [[Damage]]. Special fuel, a
    combustible atmosphere, very flammable materials and the like can change that.
  - Test [[Resist Pain]] once, for both the fire and its wound.[^one_test] The GM sets the first TN,
    and it rises by [[=tn_rise]] for each test after that.

  The GM decides what puts the fire out. Nothing less than Mark-class armour is built to resist it.
numbers:
  levels_per_turn: 2
  tn_rise: 2
procedure: fire
notes:
  - id: one_test
    text: The fire's Resist Pain test is read as replacing the one for that turn's wound.
examples:
  - text: With Endurance 6, you burn for three turns. The GM set the first TN at 10.
    given: {endurance: 6, first_tn: 10}
    steps:
      - {do: burn}
      - {do: burn}
      - {do: burn}
    expect: {light: 2, severe: 1, pain_tn: 14}
