"""Whatever `requires` passes `check` works in a builder."""

import pytest
from support.sample import entries

from rulebinder.content import load
from rulebinder.play.builder.running import evaluate

BUILDER = """
from rulebinder.play import Input, Section, Sheet, unmet

def sheet(ctx):
    feats = Input("feats", "Feats", "entries", choices=[(r.id, r.name) for r in ctx.rules("feat")])
    chosen = ctx.ask(feats)
    return Sheet([Section("Feats", [feats])], [f for r in chosen for f in unmet(ctx, r, chosen, {})])
"""
GAME = "name: G\nvalues: {level: {name: Level, default: 1}}\neffects: {morale: Morale}"


def catalog_with(make_site, requires, builder=BUILDER):
    games = entries(
        g={"feat/snipe": {"name": "Snipe", "requires": requires}, "feat/hide": {"name": "Hide"}},
        h={"feat/aim": {"name": "Aim"}},
    )
    code = {"procedures/g/builder.py": builder} if builder else {}
    return load(make_site(games | {"content/g/game.yaml": GAME} | code))


@pytest.mark.parametrize(
    ("requires", "faults"),
    [
        (["h/feat/aim"], []),
        (["h/feat/aim", "Hide"], ["Snipe needs Hide."]),
        ([{"any": ["h/feat/aim", "Hide"]}], []),
        ([{"value": "morale", "min": 2}], []),
        ([{"text": "Good sight"}], []),
        (
            [{"any": ["Hide", {"value": "level", "min": 2}]}],
            ["Snipe needs Hide or Level 2 (this build has 1)."],
        ),
    ],
)
def test_only_what_a_build_can_show_is_a_fault(make_site, requires, faults):
    catalog = catalog_with(make_site, requires)
    assert not catalog.errors
    sheet = evaluate(catalog.rulesets["g"], {"feats": ["Snipe"]}).sheet
    assert [fault.message for fault in sheet.faults] == faults


def test_check_warns_of_another_games_entry_only_where_there_is_a_builder(make_site):
    (problem,) = catalog_with(make_site, [{"any": ["Hide", "h/feat/aim"]}]).problems
    assert (problem.severity, problem.place.path) == ("warning", "content/g/feat/snipe.yaml")
    assert problem.message == '"h/feat/aim" is in another game, so the builder cannot check it'
    assert not catalog_with(make_site, ["h/feat/aim"], builder="").problems
    assert not catalog_with(make_site, [{"text": "[[h/feat/aim]]"}]).problems
