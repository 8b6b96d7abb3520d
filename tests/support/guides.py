"""The steps of a guide, for a test to follow word for word."""

import re

from support.sites import REPO

_STEP = re.compile(r"(?:as\s+`([\w./-]+)`:\s+)?```(\w+)\n(.*?)```", re.DOTALL)


def steps_of(name):
    """Each file to save, with its path, and each block of commands, with none."""
    for path, language, text in _STEP.findall((REPO / "docs/guide" / name).read_text("utf-8")):
        assert path or language == "sh"
        yield path, text
