"""Runs a game's `builder.yaml`. `sheet.py` puts the parts together."""
