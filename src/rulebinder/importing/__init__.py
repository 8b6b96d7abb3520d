"""Spreadsheets and documents to YAML files.

`reading/` opens each format. `sheets/` and `documents/` turn what it read into drafts. `naming`
gives each draft an entry, `text/` mends its links, and `fields/` types its cells. `writing/` merges
that with the site's files, checks a copy of the result, and only then writes. `run` and
`game_import` hold the order.
"""
