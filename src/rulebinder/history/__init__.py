"""How the rules differ between two commits: their words, and their odds."""
