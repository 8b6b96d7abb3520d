"""Tells a change file from a whole entry, and reads it."""

from functools import cache

from rulebinder.content.schema.losses import find_losses
from rulebinder.content.schema.parsed import ParsedFile
from rulebinder.content.schema.schema_files import builtin_schema
from rulebinder.content.schema.shapes import to_data
from rulebinder.content.schema.validation import FileSchema, validate
from rulebinder.content.wording import quoted
from rulebinder.content.yaml.document import Document, Node, fields_of
from rulebinder.content.yaml.overlays import with_fields
from rulebinder.model import Problem
from rulebinder.model.names import fold

_CHANGING = ("change", "replace", "append", "banned")
BESIDE = ("why", "gm", "gm_notes")  # the fields of every entry that a change file has too


@cache
def change_schema() -> FileSchema:
    return FileSchema(builtin_schema("change"), "change")


def says_change(own: ParsedFile) -> bool:
    """A whole entry, with its name, may be of a kind that has a field called `banned`."""
    typed = own.document.root.value
    keys = set(typed) if isinstance(typed, dict) else set()
    return not keys.isdisjoint(set(_CHANGING) - set(own.own_fields if "name" in keys else ()))


def is_change(own: ParsedFile) -> bool:
    """Of a file at an inherited entry's address. With no name or no rule, it replaces nothing."""
    keys = fields_of(own.document.root).keys()
    has_no_rule = keys <= {"name", *BESIDE} and len(keys) > 1
    return says_change(own) or (own.has_fields and ("name" not in keys or has_no_rule))


def read_change(overlay: Document, under: ParsedFile) -> tuple[dict[str, Node], list[Problem]]:
    """The file's sound fields, and its problems."""
    assert under.schema
    schema, shape, given = change_schema(), under.schema.shape, fields_of(overlay.root)
    problems = []
    for key in list(given):
        if key in shape.fields and key not in schema.shape.fields:
            message = f'{quoted(key)} is not under "change", so it changes nothing'
            remedy = 'Indent it under "change:". A whole replacement needs "name", and no change.'
        elif key in BESIDE and key in under.own_fields:
            message = f"this kind has a field of its own called {quoted(key)}"
            remedy = 'To set that, put it under "change:". Or rename it in the schema.'
        else:
            continue
        problems.append(overlay.problem((key,), message, remedy, on_key=True))
        del given[key]
    rest = with_fields(overlay, given)
    found = validate(schema, rest, to_data(rest.root, schema.shape))
    given = {k: n for k, n in given.items() if not any(p.keys[:1] == (k,) for p in found)}
    for key, node in given.items():
        found += find_losses(overlay, node, shape if key == "change" else schema.shape.field(key))
    if "name" in given and fold(str(given["name"].value)) != fold(under.data["name"]):
        message = f"the base calls this entry {quoted(under.data['name'])}"
        remedy = 'Delete this line. To rename the entry, indent it under "change:".'
        found.append(overlay.problem(("name",), message, remedy, severity="warning"))
    return given, problems + found
