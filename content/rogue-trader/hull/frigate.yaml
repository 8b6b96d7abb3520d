name: Frigate
summary: An escort warship.
core: true
text: |
  Take your frigate's own figures from the core book. It can [[Fitting Components|fit]] any component
  at the usual cost, except as shown here.
procedure: hull_fittings
examples:
  - expect: {heavy_lifter_bay: Barred, dorsal_castellum: Barred}
