name: God of Shadows
summary: A bonus to Subterfuge, and a Rogue's sneak attack.
class: Invoker
spends: Turn Undead
text: Add [[=bonus]] to your [[Skills|Subterfuge]]. Spend a [[Turn Undead]] attempt to make one [[Sneak Attack|sneak attack]], as a [[Rogue]] does.
numbers: {bonus: 3}
effects:
  - {to: subterfuge, add: bonus}
notes: Invokers have no Turn Undead attempts under the later house rules. See [[Turn Undead]].
