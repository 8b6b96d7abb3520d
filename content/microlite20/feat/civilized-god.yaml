name: Civilized God
aliases: [Civilised God]
summary: The help you give an ally counts for more.
class: Invoker
spends: Turn Undead
text: |
  Whenever you give an ally a bonus to a roll, by aiding, flanking, a spell or anything else, it is
  [[=extra]] higher.

  You may also spend a [[Turn Undead]] attempt to give an ally +[[=blessing]] on a roll they are about
  to make. That figure already includes the extra [[=extra]].
numbers: {extra: 2, blessing: 3}
notes: Invokers have no Turn Undead attempts under the later house rules. See [[Turn Undead]].
