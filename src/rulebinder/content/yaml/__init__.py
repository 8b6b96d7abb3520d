"""A file's bytes to a tree that remembers where each value was typed."""
