name: Using Talents
aliases: [Description of Talents, Constant, Rested]
topic: Talents
summary: Use a talent at will, once an arena or once a rest.
text: |
  A talent's frequency says how often you can use it. Only a successful use counts.

  - **Constant:** whenever it applies.
  - **Arena:** once in each [[Arenas|arena]]. It recharges when you leave, or when the talent itself
    takes you into a new arena. To recharge it sooner, spend [[=arena_recharge]]
    [[Awesome Points|Awesome Point]] as a free action.
  - **Rested:** once between rests. A rest is a meal and about [[=sleep]] hours of sleep. To recharge it
    sooner, spend [[=calm_recharge]] Awesome Points, or [[=combat_recharge]] in combat.
numbers: {arena_recharge: 1, sleep: 6, calm_recharge: 2, combat_recharge: 3}
