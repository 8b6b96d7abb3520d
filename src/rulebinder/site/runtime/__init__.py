"""What the browser needs to run Python."""
