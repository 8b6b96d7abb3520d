"""Matches columns to a kind's fields, adds or widens fields, and reads each cell as its field."""
