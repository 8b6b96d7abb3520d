name: Weight of Honour
aliases: [Weight of Honor]
summary: You stand for the Imperium's faith, and must never shame it.
template: Chaplain
nature: Limitation
text: |
  You are the marines' faith and the Imperium's creed made flesh. If you fall, turn traitor, are
  subverted or are shamed, lesser folk lose some of their awe. Never stain the Imperium's glory:
  beside it, your own honour counts for nothing.
