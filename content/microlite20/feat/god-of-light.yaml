name: God of Light
summary: Shed light at will, and give nearby allies +[[=bonus]] for [[=rounds]] round.
class: Invoker
spends: Turn Undead
text: |
  You can shed enough light to see by whenever you wish.

  You may also spend a [[Turn Undead]] attempt to give +[[=bonus]] on all rolls, for [[=rounds]] round,
  to every ally within [[=reach]] ft.
numbers: {reach: 60, bonus: 1, rounds: 1}
