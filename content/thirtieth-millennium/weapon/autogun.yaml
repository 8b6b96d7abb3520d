name: Autogun
summary: A cheap, rugged slug rifle that tends to jam.
flavour: It is found in every corner of the Imperium.
type: Ranged
family: Auto
range: Medium
text: |
  A longer [[Autopistol]], cheap and rugged, with fair damage and accuracy. It is about as effective
  as a [[Lasgun]], but less versatile, damaging and reliable.

  It is heavy, as is the ammunition for a long operation. It often jams, above all in dust or mud.
procedure: [range_steps, damage]
examples:
  - text: You fire at a target 30 m away.
    of: range_steps
    given: {distance: 30}
    expect: {dice: "+1"}
