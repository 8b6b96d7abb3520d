"""The index of the full text: a `record` of each page, and the `index` that is made from them."""
