name: Transport
summary: A cargo hauler.
core: true
text: |
  Take your transport's own figures from the core book. It can [[Fitting Components|fit]] any component
  that is not listed here, at the usual cost.
procedure: hull_fittings
examples:
  - expect: {heavy_lifter_bay: Allowed, dorsal_castellum: Allowed}
