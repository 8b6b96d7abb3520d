"""Code and patterns that would never finish."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from support.sites import write_files

from rulebinder.content import load
from rulebinder.play import watchdog

CODE = "procedures/g/spin.py"
SITE = {"content/g/game.yaml": "name: G"} | {
    f"content/g/rule/{name}.yaml": f"name: {name}\nprocedure: spin\n"
    "examples: [{steps: [{do: go}], expect: {n: 1}}, {steps: [{do: go}], expect: {n: 1}}]"
    for name in "abc"
}
SOUND = """from rulebinder.play import Action, Result, Step, View
def view(ctx, state):
    return View([Result("n", "N", 1)], [Action("go", "Go")])
def act(ctx, state, action):
    return Step([], {})
"""
SWALLOWS = "while True:\n    try: len('')\n    except: pass\n"


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        (SOUND + "while True: pass", [6]),
        (SOUND.replace("    return View", "    while True: pass\n    return View"), [3]),
        (SOUND.replace("    return Step", "    while True: pass\n    return Step"), [5]),
        (SWALLOWS + SOUND, [1, 2, 3]),
    ],
)
def test_a_procedure_is_stopped_once_on_any_thread(make_site, monkeypatch, code, lines):
    root = make_site(SITE | {CODE: code})
    with monkeypatch.context() as patch, ThreadPoolExecutor() as threads:
        patch.setattr(watchdog, "SECONDS", 0.5)
        catalog = threads.submit(load, root).result()
    (said,) = (f"{e.place.path}:{e.place.line}: {e.message}" for e in catalog.errors)
    assert any(f"{CODE}:{line}:" in said for line in lines) and "limit of 0.5 seconds" in said
    assert load(write_files(root, {CODE: SOUND}), previous=catalog).problems == ()


def errors_of(make_site, schema, fields):
    files = {f"content/g/spell/{name}.yaml": f"name: {name}\n{fields}" for name in "ab"}
    files["schemas/spell.schema.json"] = json.dumps({"properties": {"words": schema}})
    return load(make_site({"content/g/game.yaml": "name: G"} | files)).errors


@pytest.mark.parametrize(
    ("schema", "fields"),
    [
        ({"pattern": "^([a-z]+ ?)+$"}, "words: {}"),
        (
            {"patternProperties": {"^([a-z]+ ?)+$": {}}, "additionalProperties": False},
            "words: {{{}: 1}}",
        ),
    ],
)
def test_a_pattern_with_nested_repeats_gives_its_verdict(make_site, schema, fields):
    words = "the quick brown fox jumps over the lazy dog again and again"
    assert errors_of(make_site, schema, fields.format(words)) == ()
    assert [e.place.line for e in errors_of(make_site, schema, fields.format(f"{words}!"))] == [
        2,
        2,
    ]


def test_a_pattern_that_cannot_finish_is_stopped_once(make_site):
    (error,) = errors_of(make_site, {"pattern": "^(a|aa)+$"}, f"words: {'a' * 80}!")
    assert (error.place.path, error.place.line) == ("content/g/spell/a.yaml", 2)
    assert "schemas/spell.schema.json passes the limit of 1 second" in error.message
