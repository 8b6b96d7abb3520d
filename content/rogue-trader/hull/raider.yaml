name: Raider
summary: A small, fast hunter.
core: true
text: |
  A class of hull from the core book. It decides which components a ship can take, and what some
  of them cost: see [[Fitting Components]].
procedure: hull_fittings
notes:
  - The source gives no figures for hulls. Take your ship's from the core book.
examples:
  - text: It takes neither a Heavy Lifter Bay nor a Dorsal Castellum.
    expect: {heavy_lifter_bay: false, dorsal_castellum: false}
