"""Makes each game whole: its own files, laid in order over those of the games that it extends."""
