name: Civilized God
aliases: [Civilised God]
summary: Any bonus that you give an ally is [[=extra]] higher.
class: Invoker
spends: Turn Undead
text: |
  Whenever you give an ally a bonus to a roll, by aiding, flanking, a spell or anything else, they get
  an extra +[[=extra]].

  You may also spend a [[Turn Undead]] attempt to give an ally +[[=blessing]] on one roll that
  they are about to make. That already includes the extra +[[=extra]].
numbers: {extra: 2, blessing: 3}
