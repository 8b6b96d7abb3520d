"""The typed model: YAML's shorthands spelt out, and the same in the browser as in the build."""

import dataclasses

import pytest
from support.playing import data_of, ruleset_of

from rulebinder.content.schema.schema_files import builtin_schema
from rulebinder.model import Effect, Example, Option, Outcome, Requirement, Value
from rulebinder.model.decoding import ROLL_FIELDS, decode_entry, encode
from rulebinder.model.entry import Note

SCHEMA = builtin_schema("entry")


def decoded(**fields):
    return decode_entry("g/move/x", {"name": "X", **fields})


def test_shorthands_are_spelt_out():
    entry = decoded(
        roll="2d6",
        outcomes={"6-": "Miss.", "7+": {"pick": 1}},
        options=["Run.", {"text": "Hide.", "times": "any", "needs": "run"}],
        rolls={"long_shot": {"rows": {"Near": "1"}}},
        procedure="chase",
        notes="Unclear.",
        requires=["g/feat/a", {"any": ["g/feat/b", {"value": "level", "min": 2}]}],
        examples=[{"expect": 9}],
        mass=3,
    )
    assert entry.rolls[""].outcomes == {"6-": Outcome("Miss."), "7+": Outcome(pick=1)}
    assert entry.rolls[""].options == (Option("Run."), Option("Hide.", times=None, needs=("run",)))
    table = entry.rolls["long_shot"]
    assert (table.name, table.headings, table.rows) == (
        "Long shot",
        ("Name", "Result"),
        {"Near": ("1",)},
    )
    assert (entry.procedures, entry.notes) == (("chase",), (Note("Unclear."),))
    either = Requirement(any=(Requirement("g/feat/b"), Requirement(value="level", min=2)))
    assert entry.requires == (Requirement("g/feat/a"), either)
    assert entry.examples == (Example(expect={"total": 9}),)
    assert entry.fields == {"mass": 3}
    with pytest.raises(dataclasses.FrozenInstanceError):
        entry.name = "Y"


@pytest.mark.parametrize(
    ("part", "typed"),
    [
        ("value", Value),
        ("outcome", Outcome),
        ("option", Option),
        ("effect", Effect),
        ("example", Example),
        ("note", Note),
        ("requirement", Requirement),
    ],
)
def test_the_model_has_every_field_of_the_schema(part, typed):
    fields = {field.name for field in dataclasses.fields(typed)} - {"entry"}
    assert fields == SCHEMA["$defs"][f"rb-{part}"]["properties"].keys()


def test_no_common_field_is_taken_for_a_kinds_own():
    assert {*ROLL_FIELDS, "numbers"} == SCHEMA["$defs"]["rb-roll"]["properties"].keys()
    empty = {"object": {}, "array": [], "boolean": False}
    every = {
        key: empty.get(str(part.get("type")), "") for key, part in SCHEMA["properties"].items()
    }
    assert decoded(**every | {"uses": {"times": 1}, "push": True, "rows": {}}).fields == {}


def test_the_browser_decodes_what_the_build_has(shipped):
    for game in shipped.games.values():
        copy = ruleset_of(data_of(shipped, game.id)).game
        assert (copy.values, copy.effects) == (game.values, game.effects)
        for theirs, ours in zip(copy.entries, game.entries, strict=True):
            assert vars(theirs) | {"path": ours.path, "data": ours.data} == vars(ours)
            for roll in ours.rolls.values():
                assert decoded(rolls={"a": encode(roll)}).rolls["a"] == roll


def test_a_row_with_no_cells_has_an_empty_result():
    table = decoded(rows={"Near": []}).rolls[""].table
    assert table == {"Near": {"Name": "Near", "Result": ""}}
