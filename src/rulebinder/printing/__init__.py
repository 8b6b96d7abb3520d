"""Rendered entries, typeset as PDFs: a book, cards and a GM screen.

`fragments` reads an entry's HTML into `blocks`, `flow` fits those to a measure as JSON, `products`
gathers that into a job, and `typeset` hands the job to the Typst templates as data.
"""
