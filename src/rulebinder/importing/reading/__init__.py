"""Each format's bytes, as a grid of cells, a list of records or Markdown."""
