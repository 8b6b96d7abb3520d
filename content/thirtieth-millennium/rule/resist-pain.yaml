name: Resist Pain
aliases: [Rest Pain]
summary: Test after any harm worse than a Scratch, or lose your next turn.
text: |
  Test Resist Pain whenever physical harm does [[=from_level]] or more levels of Damage: anything worse
  than a [[Wounds|Scratch]]. If you fail, whatever you are doing stops at once and, in combat, you
  miss your next turn.

  You might shake, stagger, scream or pass out. Long torture can break your mind.
numbers:
  from_level: 2
notes:
  - The source calls this test "Rest Pain" here, and "Resist Pain" under [[Fire Damage]]. It gives no TN.
