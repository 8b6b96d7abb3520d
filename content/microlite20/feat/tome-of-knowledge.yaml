name: Tome of Knowledge
summary: Prepare one spell each morning, and cast it for free.
class: Wizard
equipment: Tome
uses: {times: 1, per: day, label: false}
text: |
  Each morning, you may prepare one [[Spells|spell]] that you know and could normally cast. Once that
  day, with your tome in hand, you may cast it without paying hit points.
credit: Written by TheLoneAmigo.
