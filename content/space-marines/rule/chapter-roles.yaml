name: Chapter Roles
aliases: [Other Roles]
topic: Characters
summary: Honours that every Chapter gives its veterans.
text: |
  Every Chapter has its [[Apothecary|Apothecaries]], [[Scout|Scouts]] and
  [[Standard Bearer|Standard Bearers]], whatever it calls them. Each is a category of [[Specialist]],
  not a template. They rarely go to a marine below level [[=usual_level]] who has served under
  [[=usual_years]] years.
numbers: {usual_level: 5, usual_years: 100}
