"""Rollers and procedures as HTML. The build and the browser both draw with this code."""
