name: Weapongence
summary: "The first step of an attack: handle the weapon."
text: |
  Before you fire or swing, test whether you have the body and the skill for the weapon. Its
  [[Weapon Cards|card]] always sets the TN. An Implant or a Talent can modify it, and so can the GM,
  for the state of the weapon, the wielder or the surroundings.

  If you fail, the GM picks a consequence to suit the size of the failure, any Complications and
  the situation.

  - **Minor:** you lose [[=points_lost]] [[Action Points|action point]] (the safety was on, or you
    had not reloaded), or take a penalty to the [[Precision]] test that follows.
  - **Major:** the weapon jams or explodes, for instance.
numbers:
  points_lost: 1
