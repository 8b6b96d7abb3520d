name: Shotgun
summary: A reliable close-range gun whose shot spreads.
flavour: It is common in hostile drop zones, among the Arbites and in the lawless depths of the hives.
type: Ranged
family: Ballistic
text: |
  Its slugs burst and spread over an area. Its [[Effective Range|effective range]] is less than
  Medium. Most soldiers choose the double-barrelled kind, which is more reliable even than a
  [[Lasgun]].

  Special ammunition includes incendiary shells, man-stoppers and adapted bolt rounds.
procedure: [range_steps, damage]
