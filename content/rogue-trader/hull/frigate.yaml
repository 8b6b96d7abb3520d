name: Frigate
summary: An escort warship.
core: true
text: |
  Take your frigate's own figures from the core book. It can [[Fitting Components|fit]] any component
  that is not listed here, at the usual cost.
procedure: hull_fittings
examples:
  - expect: {heavy_lifter_bay: Barred, dorsal_castellum: Barred}
