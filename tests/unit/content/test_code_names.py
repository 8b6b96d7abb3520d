"""A name that no YAML declares is known only if a procedure has it as a key."""

import pytest

from rulebinder.content import load

USES = [
    "requires: [{value: luck, min: 2}]",
    "uses: {times: luck}",
    "numbers: {bonus: luck + 1}",
]


def errors(make_site, use, code):
    files = {"content/g/game.yaml": "name: G", "content/g/feat/x.yaml": f"name: X\n{use}"}
    return load(make_site(files | {"procedures/g/_help.py": code})).errors


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize(
    "code",
    [
        '"""Rolls for luck."""',
        'def roll():\n    """luck"""',
        "# luck",
        'MESSAGE = "Bad luck."',
        'MESSAGE = f"{1}"',
        "luck = 3",
    ],
)
def test_a_word_in_the_code_declares_nothing(make_site, use, code):
    (problem,) = errors(make_site, use, code)
    assert problem.place.path == "content/g/feat/x.yaml" and 'called "luck"' in problem.message


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("luck", 'VALUES = {"luck": 3}'),
        ("luck", "VALUES = dict(luck=3)"),
        ("luck", 'KEYS = "grit luck".split()'),
        ("luck", "class Stats:\n    luck: int"),
        ("luck_bonus", 'KEYS = [f"{stat}_bonus" for stat in ("luck", "grit")]'),
    ],
)
def test_a_key_in_the_code_may_be_given_to_notation(make_site, use, name, code):
    assert not errors(make_site, use.replace("luck", name), code)


def test_a_broken_procedure_is_the_only_error(make_site):
    (problem,) = errors(make_site, USES[0], 'VALUES = {"luck": ')
    assert problem.place.path == "procedures/g/_help.py"
