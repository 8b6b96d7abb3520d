name: Cover Sturdiness
topic: Shooting
summary: How many Wounds each kind of cover soaks.
text: This applies only when a shot strikes the [[Cover|cover]].
columns: [Cover, Soak]
rows:
  Glass, thin wood or light furniture: 1
  Sheet metal, sheetrock or safety glass: 2
  A car door or sturdy wood: 3
  A solid wall or heavy furniture: 4
  Armour plate: 5
