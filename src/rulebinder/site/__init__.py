"""The MkDocs plugin, the macros pluglet, the theme and the browser code."""
