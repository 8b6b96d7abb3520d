"""A schema's `$ref`, which is a JSON pointer into the same file."""

import json

import pytest

from rulebinder.content import load

PARTS = {"a/b": {"type": "integer"}, "c d": {"anyOf": [{"type": "integer"}]}}


def catalog_with(make_site, reference):
    schema = {"title": "Spell", "$defs": PARTS, "properties": {"mana": {"$ref": reference}}}
    files = {"content/g/game.yaml": "name: G", "content/g/spell/x.yaml": 'name: X\nmana: "07"'}
    return load(make_site(files | {"schemas/spell.schema.json": json.dumps(schema)}))


@pytest.mark.parametrize("reference", ["#/$defs/a~1b", "#/$defs/c%20d", "#/$defs/c d/anyOf/0"])
def test_escapes_and_list_positions_are_followed(make_site, reference):
    assert catalog_with(make_site, reference).entries["g/spell/x"].fields == {"mana": 7}


@pytest.mark.parametrize(
    "reference",
    [
        "#/$defs/none",
        "#/$defs/c d/anyOf/1",
        "#/$defs/c d/anyOf/x",
        "#/title/0",
        "#/title/x",
        "#",
        "other.json#/$defs/a",
    ],
)
def test_a_pointer_to_nothing_gets_one_message(make_site, reference):
    (problem,) = catalog_with(make_site, reference).problems
    assert problem.message == f'"{reference}" is no part of this file'
