name: Power Axe
summary: Hits harder than a power sword, and defends worse.
flavour: Those who choose it seldom do so for tactical reasons.
type: Melee
family: Power
text: |
  Once switched on, its field cuts flesh, bone and most armour plate. It hits harder than a
  [[Power Sword]], but is far less nimble and worse in defence, so it is often paired with a combat
  shield or other protection.
procedure: damage
notes:
  - Its [[Weapon Cards|card]] is lost, so the GM supplies the figures that are not shown.
