"""Rulebinder turns a folder of YAML game rules into a site and PDFs."""
