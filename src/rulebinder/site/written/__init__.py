"""The macros that a hand-written page can use."""
