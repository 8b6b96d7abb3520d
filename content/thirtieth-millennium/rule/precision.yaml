name: Precision
aliases: [To Hit]
summary: "The second step of an attack: hit the target."
text: |
  After [[Weapongence]], test Precision to hit. The GM sets the TN, modified by your weapon, Talents,
  Implants and the like. Your result shows whether you hit the spot, barely hit or miss.

  - Compare the target's range with your weapon's [[Effective Range|effective range]]. Add
    [[=Effective Range: dice_gained]] six-sided die for each range closer, or roll
    [[=Effective Range: dice_lost]] fewer for each range further.
  - Aiming at a [[Weak Spot]] can bring a penalty.
  - If your Extra Successes reach the weapon's [[Edge]], double its [[Damage]] level.
