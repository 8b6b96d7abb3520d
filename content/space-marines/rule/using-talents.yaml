name: Using Talents
aliases: [Description of Talents, Constant, Rested]
topic: Talents
summary: How often a talent works, and how to recharge it.
text: |
  A talent takes an [[Actions|action]] or longer, and has one of three frequencies. Only a successful
  use exhausts it.

  - **Constant:** whenever it applies.
  - **Arena:** once in each [[Arenas|arena]]. It comes back when you leave, or on entering a new one
    if it moves you. To have it back sooner, spend [[=arena_recharge]]
    [[Awesome Points|Awesome Point]] as a free action.
  - **Rested:** once between rests, a rest being a meal and some [[=sleep]] hours of sleep. To have it
    back sooner, spend [[=calm_recharge]] Awesome Points, or [[=combat_recharge]] in combat.
numbers: {arena_recharge: 1, sleep: 6, calm_recharge: 2, combat_recharge: 3}
