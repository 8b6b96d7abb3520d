name: Weapongence
summary: "The first step of an attack: handle the weapon."
text: |
  Before you fire or swing a weapon, test Weapongence to handle it. The [[Weapon Cards|weapon]] sets
  the TN. Implants and Talents can modify it, and so can the GM, for your condition, the weapon's or
  the surroundings.

  If you fail, the GM picks a mishap to suit how badly you failed, any Complications and the situation.
  For example:

  - **Minor:** you lose [[=points_lost]] [[Action Points|action point]] (the safety is on, or you
    forgot to reload), or take a penalty to this attack's [[Precision]] test.
  - **Major:** the weapon jams or explodes.
numbers:
  points_lost: 1
