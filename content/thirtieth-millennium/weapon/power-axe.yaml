name: Power Axe
summary: Hits harder than a power sword, and defends worse.
flavour: A brutal weapon, more often a personal choice than a tactical one.
type: Melee
family: Power
text: |
  Switched on, its field cuts flesh, bone and most armour plate. It hits harder than a
  [[Power Sword]], but is far less nimble and worse in defence. It is often paired with a combat
  shield or other protection.
procedure: damage
