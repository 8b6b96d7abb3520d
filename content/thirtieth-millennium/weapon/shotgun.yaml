name: Shotgun
summary: A reliable close-range gun whose shot spreads.
flavour: The Arbites carry one to the riot, and so do the rioters.
type: Ranged
family: Ballistic
text: |
  Its slugs burst and spread over an area. Most soldiers choose the double-barrelled kind, and trust
  it over a [[Lasgun]] in a hostile drop zone.

  Special ammunition includes incendiary shells, man-stoppers and adapted bolt rounds.
procedure: [range_steps, damage]
notes:
  - Its [[Weapon Cards|card]] is lost, so the GM supplies the figures that are not shown.
  - The source shows only that medium range is beyond its [[Effective Range|effective range]].
