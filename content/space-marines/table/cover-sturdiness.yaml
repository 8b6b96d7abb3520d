name: Cover Sturdiness
topic: Shooting
summary: "Cover soaks [[=rows.Glass, thin wood or light furniture]] to [[=rows.Armour plate]] Wounds."
text: |
  When a shot strikes [[Cover|cover]], subtract this soak from its Wounds. Armour then soaks as usual.
columns: [Cover, Soak]
rows:
  Glass, thin wood or light furniture: 1
  Sheet metal, sheetrock or safety glass: 2
  A car door or sturdy wood: 3
  A solid wall or heavy furniture: 4
  Armour plate: 5
