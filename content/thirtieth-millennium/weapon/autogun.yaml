name: Autogun
summary: A cheap, rugged slug rifle that tends to jam.
flavour: Wherever the Imperium goes, someone is already making these.
type: Ranged
family: Auto
range: Medium
text: |
  The long version of the [[Autopistol]], with fair damage and accuracy. It is about as effective as
  a [[Lasgun]], though less versatile, damaging and reliable.

  It is heavy, and so is enough ammunition for a long operation. It tends to jam, above all in dust
  or mud.
procedure: [range_steps, damage]
notes:
  - Its [[Weapon Cards|card]] is lost, so the GM supplies the figures that are not shown.
examples:
  - text: At short range it gains a die.
    of: range_steps
    given: {distance: 30}
    expect: {dice: "+1"}
