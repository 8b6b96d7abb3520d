"""Writes the generated pages, the search indexes and the offline copy's list."""
