name: Light Cruiser
summary: The smaller of the two cruiser hulls.
core: true
text: |
  A class of hull from the core book. It decides which components a ship can take, and what some
  of them cost: see [[Fitting Components]].
procedure: hull_fittings
notes:
  - The source gives no figures for hulls. Take your ship's from the core book.
examples:
  - text: Unlike a cruiser, it cannot take a Dorsal Castellum.
    expect: {heavy_lifter_bay: false, dorsal_castellum: false}
