"""The rules as files for other tools."""
