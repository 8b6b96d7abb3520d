name: Learning Talents
aliases: [Restricted Talents, Exclusive Talents, Open Talents]
topic: Advancement
summary: Which talents need a teacher, and which cannot be taught.
text: |
  Talents from your own template need no training. Any other takes about [[=hours]] hours with a
  teacher, which may have happened in the background.

  - **Open:** a teacher is easy to find. If the GM agrees, you can spend [[=open_price]]
    [[Awesome Points]] to work it out alone.
  - **Restricted:** you need the GM's consent, special circumstances and training. The GM may let you
    spend [[=restricted_price]] Awesome Points instead.
  - **Exclusive:** you cannot learn it from outside its template. The GM may make an exception in an
    extraordinary case, and the training may then take longer.

  Awesome Points spent this way do not count towards a level.
numbers: {hours: 24, open_price: 3, restricted_price: 5}
