name: Learning Talents
aliases: [Restricted Talents, Exclusive Talents, Open Talents]
topic: Advancement
summary: Which talents need a teacher, and which cannot be taught.
text: |
  Your own template's talents need no training. Any other takes some [[=hours]] hours with a teacher,
  which may have happened in the background. [[Awesome Points]] spent here do not count towards a level.

  - **Open:** teachers are easy to find. If the GM agrees, [[=open_price]] Awesome Points let you work
    it out alone.
  - **Restricted:** it takes the GM's consent, special circumstances and training. The GM may accept
    [[=restricted_price]] Awesome Points in their place.
  - **Exclusive:** it cannot be learnt from outside its template. The GM may, but need not, allow it
    in an extraordinary case, and training then takes at least those hours.
numbers: {hours: 24, open_price: 3, restricted_price: 5}
