"""Finds each game's files, and what their names, links and images point at."""
