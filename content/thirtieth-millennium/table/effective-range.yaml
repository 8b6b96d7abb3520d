name: Effective Range
aliases: [Range, Range Steps]
summary: Gain a die for each step closer than the weapon's range, and lose one for each step beyond.
text: |
  Range changes your chance to hit, never the [[Damage]]. Count the steps between the target's range
  and the weapon's.

  - **Closer:** add [[=dice_gained]] six-sided die a step to [[Precision]].
  - **Further:** remove [[=dice_lost]] die a step.

  The gaps between ranges are deliberate: use common sense. Some shots are simply impossible, such
  as a [[Flamer]] or a [[Plasma Pistol]] at long range.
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
    text: >-
      The source's penalty for shooting too far counts the steps "below" the weapon's range. It is
      read as "above".
examples:
  - text: A medium-range Autogun fires at short range.
    given: {weapon_range: Medium, distance: 40}
    expect: {target_range: Short, dice: "+1"}
  - text: A short-range weapon fires at 400 m.
    given: {weapon_range: Short, distance: 400}
    expect: {target_range: Long, dice: -2}
  - text: 75 m falls in a gap, so the GM picks one of two ranges.
    given: {weapon_range: Medium, distance: 75}
    expect: {target_range: Short or Medium, dice_nearer: "+1", dice_further: 0}
