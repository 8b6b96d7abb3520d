"""Material, our overrides of it, and the assets that every page loads."""
