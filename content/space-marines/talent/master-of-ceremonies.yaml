name: Master of Ceremonies
summary: Your rituals give Awesome Points.
template: Chaplain
access: Exclusive
frequency: Rested
text: |
  Every Chaplain may mark the turning points of a marine's life with ritual. Yours inspire.

  - **A rite of [[=short_rite]] minutes or more:** each marine who takes part gains [[=guests]]
    [[Awesome Points|Awesome Point]], or [[=brothers]] if he is of your Chapter.
  - **A rite of [[=long_rite]] minutes or more, for one person:** that person gains [[=honoured]].
numbers: {short_rite: 5, guests: 1, brothers: 2, long_rite: 30, honoured: 5}
