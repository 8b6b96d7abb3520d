name: Attack
aliases: [Attack Steps]
summary: Test Weapongence, test Precision, then deal Damage.
action_type: Offensive
cost: 1
timing: On your initiative
test: Weapongence, then Precision
text: |
  1. Test [[Weapongence]], against your weapon's TN, to handle it.
  2. Test [[Precision]], against the GM's TN, to hit.
  3. Deal the weapon's [[Damage]] level, doubled if you reached its [[Edge]]. In melee, test
     Destruction to add more.

  You pay once for all three steps, which happen together. The weapon or the situation can raise the
  cost.

  With no weapon, test [[Unarmed Combat|Brawl]] for the first two steps.
