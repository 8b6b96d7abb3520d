"""Kinds, and each file read and validated on its own against its kind's schema."""
