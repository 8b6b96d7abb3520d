name: Tome of Knowledge
summary: Prepare one spell each morning, and cast it for free.
class: Wizard
equipment: Tome
uses: {times: 1, per: day}
text: |
  As the day begins, choose a [[Spells|spell]] that you know and are able to cast. Later that day,
  with your tome in hand, you may read it out at no cost.
credit: Written by TheLoneAmigo.
