name: Dodge
summary: Match the attacker's Precision with Quickness. Never against a ranged attack.
action_type: Defensive
cost: 1
timing: When hit in melee
test: Quickness
text: |
  You can dodge a melee or unarmed attack that has hit. **Nobody can dodge a ranged attack.**

  Pass a Quickness test with at least as many levels of Success as the attacker's [[Precision]].
  You get one try at each attack, but may dodge as many attacks as you have
  [[Action Points|action points]] to pay for. Those points are not there when your initiative comes.
values:
  quickness: {name: Your levels of Success, default: 1, min: 0}
  precision: {name: Attacker's levels of Success, default: 1, min: 1}
roll: quickness - precision
unit: margin
outcomes:
  -1 or less: {name: Hit, text: The attack is resolved as rolled.}
  0+: {name: Dodged, text: The attack misses.}
notes:
  - An [[Unarmed Combat|unarmed]] attack has no Precision test. Brawl replaces it, so compare with that.
examples:
  - {text: A tie goes to the dodger., given: {quickness: 2, precision: 2}, expect: {outcome: 0+}}
  - {text: One level short., given: {quickness: 1, precision: 2}, expect: {outcome: -1 or less}}
