name: Specialist
summary: Qualify on one category of special gear.
template: Imperial Space Marine
access: Exclusive
frequency: Constant
text: |
  You are cleared to use one category of special gear. Take the talent again for each further one:
  [[Apothecary]], [[Close Combat]], [[First Company]], [[Heavy Weapons]], [[Pilot]], [[Scout]],
  [[Standard Bearer]] or [[Officer]].
