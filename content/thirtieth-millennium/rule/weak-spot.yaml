name: Weak Spot
summary: A hit where the armour does not protect ignores it.
text: |
  Whatever an armour does not protect is a Weak Spot. A hit there ignores all its
  [[Armour Qualities|qualities]].

  With a [[Bulletproof Vest|vest]], that is everything but the torso. Against a full battle suit you
  must aim exactly at an arm or leg joint, with a penalty to [[Precision]].
notes:
  - The source does not give the size of the penalty.
