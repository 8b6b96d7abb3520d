name: Purity Seal
topic: Characters
summary: The mark of one who fought Chaos and stayed clean.
text: |
  An award for coming through a battle with Chaos untainted. A Chaplain with [[Sense Chaos]] can give
  one, and nobody becomes a [[Chaplain]] without one.
