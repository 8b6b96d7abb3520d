name: Rapid Fire
aliases: [Extras, Burst, Full Automatic]
topic: Shooting
summary: More shots buy extras.
text: |
  Several shots make one attack, with one roll to hit. A **burst** of 3 to 5 bullets gives
  [[=burst]] extra. **Full automatic** fire, some 20 bullets, gives [[=full_automatic]]. A marine's guns
  list their own rates. Spend each extra, in any mix, on:

  - +[[=to_hit]] to hit;
  - +[[=more_wounds]] Wound;
  - [[=more_targets]] more target in the arena, who shares the damage.
numbers: {burst: 1, full_automatic: 3, to_hit: 2, more_wounds: 1, more_targets: 1}
notes:
  - id: shared
    text: Damage is shared evenly before armour, rounding down. The figures are for one target.
