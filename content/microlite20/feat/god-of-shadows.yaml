name: God of Shadows
summary: +[[=bonus]] Subterfuge, and a Rogue's sneak attack.
class: Invoker
spends: Turn Undead
text: |
  Add [[=bonus]] to your Subterfuge [[Skills|skill]].

  You may spend a [[Turn Undead]] attempt to make one [[Sneak Attack|sneak attack]], as a [[Rogue]]
  does. It deals extra damage equal to [[=Sneak Attack: base]] + your level.
numbers: {bonus: 3}
effects:
  - {to: subterfuge, add: bonus}
