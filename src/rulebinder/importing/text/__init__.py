"""Makes text show every word that was typed, and makes its links and images work."""
