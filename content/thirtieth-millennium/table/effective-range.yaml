name: Effective Range
aliases: [Range, Range Steps]
summary: +[[=dice_gained]] die to hit for each range closer than the weapon's, and −[[=dice_lost]] for each range beyond.
text: |
  Compare the target's range with your weapon's. For each range closer, add [[=dice_gained]] six-sided
  die to your [[Precision]] test. For each range further, roll [[=dice_lost]] die fewer.[^beyond]
  [[Damage]] does not change.

  For a distance between two ranges, use common sense. Some shots are impossible, such as a [[Flamer]]
  or a [[Plasma Pistol]] at long range.
numbers:
  dice_gained: 1
  dice_lost: 1
columns: [Range, Metres]
rows:
  Ultra short: under 25
  Short: 25–50
  Medium: 100–250
  Long: 300–600
  Ultra long: over 800
procedure: range_steps
notes:
  - id: beyond
    text: The source counts the ranges "below" the weapon's here, which is read as "above".
examples:
  - text: You fire a medium-range Autogun at a target 40 m away.
    given: {weapon_range: Medium, distance: 40}
    expect: {target_range: Short, dice: "+1"}
  - given: {weapon_range: Short, distance: 400}
    expect: {target_range: Long, dice: -2}
  - text: You fire it at a target 75 m away, between two ranges.
    given: {weapon_range: Medium, distance: 75}
    expect: {target_range: Short or Medium, dice_nearer: "+1", dice_further: 0}
