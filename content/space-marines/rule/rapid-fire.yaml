name: Rapid Fire
aliases: [Extras, Burst, Full Automatic]
topic: Shooting
summary: Each extra gives +[[=to_hit]] to hit, +[[=more_wounds]] Wound or another target.
text: |
  Fire several shots as one attack, with one roll to hit, to gain extras. A **burst** of 3 to 5 bullets
  gives [[=burst]] extra. **Full automatic,** about 20 bullets, gives [[=full_automatic]]. A marine's
  guns list their own rates of fire.

  Spend each extra on one of these, in any mix:

  - +[[=to_hit]] to hit
  - +[[=more_wounds]] Wound
  - +[[=more_targets]] target in the same arena. Split the Wounds evenly among the targets before
    armour, rounding down.
numbers: {burst: 1, full_automatic: 3, to_hit: 2, more_wounds: 1, more_targets: 1}
