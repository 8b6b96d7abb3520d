name: God of Light
summary: Shed light at will, and bless nearby allies for a round.
class: Invoker
spends: Turn Undead
text: |
  You can shed enough light to see by whenever you wish. Spend a [[Turn Undead]] attempt, and for
  [[=rounds]] round every ally within [[=reach]] ft adds [[=bonus]] to every roll.
numbers: {reach: 60, bonus: 1, rounds: 1}
notes: Invokers have no Turn Undead attempts under the later house rules. See [[Turn Undead]].
