name: Cruiser
summary: A full-sized warship.
core: true
text: |
  Take your cruiser's own figures from the core book. It can [[Fitting Components|fit]] any component
  at the usual cost, except as shown here.
procedure: hull_fittings
examples:
  - expect: {heavy_lifter_bay: Barred, dorsal_castellum: Allowed}
