name: Specialist
summary: Qualify on one category of special gear.
template: Imperial Space Marine
access: Exclusive
frequency: Constant
text: |
  You are qualified to use one category of special gear: [[Apothecary]], [[Close Combat]],
  [[First Company]], [[Heavy Weapons]], [[Pilot]], [[Scout]], [[Standard Bearer]] or [[Officer]]. Take
  this talent again for each further category.
