name: Attack
aliases: [Attack Steps]
summary: Weapongence, Precision and Damage, for one cost.
action_type: Offensive
cost: 1
timing: On your initiative
test: Weapongence, then Precision
text: |
  An attack costs at least [[=cost]] [[Action Points|action point]]. The weapon or the situation
  can make it more. That one cost covers all three steps, which happen together.

  1. [[Weapongence]]: can you handle the weapon?
  2. [[Precision]]: do you hit?
  3. [[Damage]]: how badly is the target hurt?

  With no weapon, see [[Unarmed Combat]].
