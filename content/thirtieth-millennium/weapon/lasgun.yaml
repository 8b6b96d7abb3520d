name: Lasgun
aliases: [Lasrifle]
summary: The standard laser rifle, best used in numbers.
flavour: Cheap to make and cheap to supply, it arms line troops and Skitarii alike.
type: Ranged
family: Las
text: |
  An antipersonnel laser with selective fire. Nobody has to make or ship ammunition for it. One shot
  can take off a human arm, and cauterises the wound.

  It is weaker than a bolter, and less effective against tough aliens and strong armour. It works far
  better in massed fire than alone.
procedure: [range_steps, damage]
