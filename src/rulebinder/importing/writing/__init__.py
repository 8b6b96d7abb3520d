"""Drafts to files: as a person would type them, merged with edits by hand, and all or none."""
