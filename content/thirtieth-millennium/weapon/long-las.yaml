name: Long-Las
aliases: [Sniper Variant Lasgun]
summary: A lasgun rebuilt for range and accuracy.
flavour: The lasgun of the Imperium's snipers.
type: Ranged
family: Las
text: |
  A [[Lasgun]] with more range, accuracy and power. You must replace its barrel more often.

  It is hard to make, and takes more training and intelligence to use. It is issued only to those with
  a gift for marksmanship, stealth and scouting.
procedure: [range_steps, damage]
