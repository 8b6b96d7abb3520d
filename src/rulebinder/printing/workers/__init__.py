"""Work on PDFs that runs in a process of its own, as only ending one gives its memory back.

Typst keeps all that it has laid out, from one PDF to the next.
"""
