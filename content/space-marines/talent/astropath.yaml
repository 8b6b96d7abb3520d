name: Astropath
summary: Send a message through the Warp to another psycher.
template: Librarian
access: Exclusive
frequency: Rested
time: One hour
text: |
  Send a packet through the Warp, holding one unit of information for each point of [[Awareness]]. A
  unit is an hour's reading, or one complex diagram or floor plan. A trace of your mind steers it to
  its target.

  It arrives in [[=journey]] hours, days, weeks, months, years, decades or centuries, depending on the
  distance. Bad conditions may add one more such period, and a Warp storm may swallow it. Only a
  psycher can receive it, and unpacking it takes an hour.
numbers: {journey: 1d5}
