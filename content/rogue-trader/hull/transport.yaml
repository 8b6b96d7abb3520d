name: Transport
summary: A cargo hauler.
core: true
text: |
  Take your transport's own figures from the core book. It can [[Fitting Components|fit]] any component
  at the usual cost, except as shown here.
procedure: hull_fittings
examples:
  - expect: {heavy_lifter_bay: Allowed, dorsal_castellum: Allowed}
