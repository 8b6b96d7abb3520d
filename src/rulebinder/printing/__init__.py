"""Rendered entries, typeset as PDFs: a book, cards and a GM screen.

`fragments` reads an entry's HTML into `passages`, `flow` fits those to a column as JSON, and
`products` gathers that into a job, which `typeset` hands to the Typst templates as data, in
`workers`. `press` does all this for a whole site.
"""
