name: Resist Pain
aliases: [Rest Pain]
summary: Test after any harm worse than a Scratch, or lose your next turn.
text: |
  Test Resist Pain whenever you take a [[Wounds|wound]] worse than a Scratch (Damage level
  [[=from_level]] or more). The GM sets the TN.

  If you fail, your current action stops at once and, in combat, you skip your next turn. You might
  shake, stumble, scream or pass out. Long torture can break your mind.
numbers:
  from_level: 2
