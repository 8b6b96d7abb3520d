name: Dodge
summary: Match the attacker's Precision with Quickness. Never against a ranged attack.
action_type: Defensive
cost: 1
timing: A melee or unarmed attack hits you
test: Quickness
text: |
  Test Quickness. If you pass with at least as many levels of Success as the attacker had on
  [[Precision]] (or [[Unarmed Combat|Brawl]], if unarmed),[^brawl] the attack misses. Otherwise it
  hits as rolled, and you cannot try again.

  You may dodge as many attacks in a turn as you have [[Action Points|action points]] to pay for.

  **You can never dodge a ranged attack.**
values:
  quickness: {name: Your levels of Success, default: 1, min: 0}
  precision: {name: Attacker's levels of Success, default: 1, min: 1}
roll: quickness - precision
unit: margin
shown: false
outcomes:
  -1 or less: {name: Hit, text: The attack is resolved as rolled.}
  0+: {name: Dodged, text: The attack misses.}
notes:
  - id: brawl
    text: The source names only Precision, which Brawl replaces in an unarmed attack.
examples:
  - {given: {quickness: 2, precision: 2}, expect: {outcome: 0+}}
  - {given: {quickness: 1, precision: 2}, expect: {outcome: -1 or less}}
