"""Turns a catalog into HTML fragments, pages and exports."""
