name: Purity Seal
topic: Characters
summary: The mark of one who fought Chaos and stayed clean.
text: |
  You earn a Purity Seal by surviving a battle with Chaos untainted. A Chaplain with [[Sense Chaos]] can
  award it. You need at least one to become a [[Chaplain]].
