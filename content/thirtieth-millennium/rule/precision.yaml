name: Precision
aliases: [To Hit]
summary: "The second step of an attack: hit the target."
text: |
  After [[Weapongence]], test Precision to learn whether you hit the spot, barely hit or miss. The
  GM sets the TN, which your weapon, Talents, Implants and the like modify.

  [[Effective Range|Range]] adds or removes dice, and aiming at a [[Weak Spot]] can bring a penalty.
  Check for [[Edge]] before you go on to [[Damage]].
