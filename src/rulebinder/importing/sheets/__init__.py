"""Grids and records to drafts. A row is an entry, and a sheet is a kind or a table that rolls."""
