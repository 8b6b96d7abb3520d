"""A mark for the GM that YAML reads as something else, so that players would see the secret."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulebinder.content.yaml.document import Document, Node
from rulebinder.model import Problem

# The first is sure to be one of the two fields. The second may be words of the rule.
_SLIP = re.compile(
    r"^[ \t]+(?:(gm_notes?[ \t]*:|gm[ \t]*:[ \t]*(?:true|yes)[ \t]*$)"
    r"|gm[ -](?:notes?|only)[ \t]*:)",
    re.MULTILINE | re.IGNORECASE,
)
_REMEDY = 'To hide it, write "gm: true" or "gm_notes:" at the left edge.'


def find_secret_slips(document: Document, own_fields: tuple[str, ...]) -> Iterator[Problem]:
    root = document.root.value
    assert isinstance(root, dict)
    if "gm" in root and "gm" not in own_fields and root["gm"].start == root["gm"].end:
        yield document.problem(("gm",), '"gm" is blank', "Write true or false, or delete the line.")
    if _SLIP.search(document.text) and "gm_notes" not in own_fields:
        for start, end in _read_as_text(document.root, ""):
            for found in _SLIP.finditer(
                document.text, document.text.rfind("\n", 0, start) + 1, end
            ):
                offset = found.end() - len(found[0].lstrip())
                problem = document.problem_at(
                    offset, "this is indented, so players see it", _REMEDY
                )
                if offset >= start:
                    yield problem if found[1] else replace(problem, severity="warning")


def _read_as_text(node: Node, under: str) -> Iterator[tuple[int, int]]:
    """Where the file has text, or a table's labels, other than in the GM's own notes."""
    if isinstance(node.value, str):
        yield node.start, node.end
    elif isinstance(node.value, list):
        for item in node.value:
            yield from _read_as_text(item, under)
    else:
        for key, part in node.value.items():
            if under in ("rows", "outcomes") and part.key:
                yield part.key.start, part.end
            elif key != "gm_notes":
                yield from _read_as_text(part, key)
