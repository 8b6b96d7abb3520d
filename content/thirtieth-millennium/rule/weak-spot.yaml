name: Weak Spot
summary: A hit on an unprotected part ignores the armour.
text: |
  Any part of the body that armour does not protect is a Weak Spot. A hit there ignores the armour's
  Soak, Threshold and other [[Armour Qualities|qualities]].

  A [[Bulletproof Vest|vest]] leaves everything but the torso open. Against a full battle suit, you
  must aim at an arm or leg joint, with a penalty to [[Precision]] that the GM sets.
