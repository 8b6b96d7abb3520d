name: Transport
summary: A cargo hauler.
core: true
text: |
  Take your transport's own figures from the core book. It can fit any component at the usual
  cost (see [[Fitting Components]]), except as shown here.
procedure: hull_fittings
examples:
  - expect: {heavy_lifter_bay: true, dorsal_castellum: true}
