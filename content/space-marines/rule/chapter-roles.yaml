name: Chapter Roles
aliases: [Other Roles]
topic: Characters
summary: Honours that every Chapter gives its veterans.
text: |
  Every Chapter has its [[Apothecary|Apothecaries]], [[Scout|Scouts]] and
  [[Standard Bearer|Standard Bearers]], whatever it calls them. To become one, take the [[Specialist]]
  talent in that category. These honours rarely go to a marine below level [[=usual_level]] with less
  than [[=usual_years]] years of service.
numbers: {usual_level: 5, usual_years: 100}
