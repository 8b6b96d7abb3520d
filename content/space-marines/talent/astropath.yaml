name: Astropath
summary: Send messages through the Warp.
template: Librarian
access: Exclusive
frequency: Rested
time: One hour
text: |
  Pack up units of information, as many as your [[Awareness]], and send them through the Warp. A unit
  is an hour's reading, or one intricate plan or diagram. A trace of your mind steers the packet.

  The journey takes [[=journey]] hours, days, weeks, months, years, decades or centuries, as the
  distance demands. Bad conditions may add one more such period, and a Warp storm may swallow it.
  Only a psycher can receive it, and needs an hour to open it.
numbers: {journey: 1d5}
