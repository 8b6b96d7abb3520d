name: Master of Ceremonies
summary: Your rituals give [[=guests]], [[=brothers]] or [[=honoured]] Awesome Points.
template: Chaplain
access: Exclusive
frequency: Rested
text: |
  Every Chaplain marks the turning points of a marine's life with ritual. Yours also inspire.

  - **A ritual of [[=short_rite]] minutes or more:** each marine who takes part gains [[=guests]]
    [[Awesome Points|Awesome Point]], or [[=brothers]] if he is of your Chapter.
  - **A ritual of [[=long_rite]] minutes or more, for one person:** that person gains [[=honoured]]
    Awesome Points.
numbers: {short_rite: 5, guests: 1, brothers: 2, long_rite: 30, honoured: 5}
