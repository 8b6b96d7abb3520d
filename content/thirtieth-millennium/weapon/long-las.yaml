name: Long-Las
aliases: [Sniper Variant Lasgun]
summary: A lasgun rebuilt for range and accuracy.
flavour: Its owner carries spare barrels as others carry spare socks.
type: Ranged
family: Las
text: |
  A [[Lasgun]] with more range, accuracy and power. The strain wears out its barrel sooner.

  It is hard to make and takes more training and wit to use, so it goes only to those with a gift
  for shooting, stealth and scouting.
procedure: [range_steps, damage]
notes:
  - Its [[Weapon Cards|card]] is lost, so the GM supplies the figures that are not shown.
