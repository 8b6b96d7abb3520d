name: Weight of Honour
aliases: [Weight of Honor]
summary: You stand for the Imperium's faith, and must never shame it.
template: Chaplain
nature: Limitation
text: |
  You stand for the marines' faith and the Imperium's creed. If you fall, turn traitor, or are
  subverted or shamed, the less devout lose their awe of the Imperium. You must never stain its glory,
  whatever the cost to your own honour.
