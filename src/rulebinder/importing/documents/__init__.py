"""Markdown to drafts. Headings become chapters and entries."""
