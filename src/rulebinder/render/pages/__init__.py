"""The generated pages, before a theme is put around them."""
