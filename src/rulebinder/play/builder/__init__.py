"""Builders: a game's `builder.py` turns a build, which is the player's inputs, into a sheet."""
