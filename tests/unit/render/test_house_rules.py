"""What players are told of a house rule: on its page, in a list, and on the page of them all."""

from urllib.parse import parse_qs, urlsplit

import lxml.html
import pytest
from support.layers import layered, sound
from support.sites import write_files

from rulebinder.content import load
from rulebinder.printing.selection import select
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.pages.entry import Repository, entry_page
from rulebinder.render.pages.house_rules import house_rules_page

SHOT, SCOUT = "feat/called-shot.yaml", "move/scout.yaml"
HARDER = "change:\n  outcomes: {7-9: null, 10+: null, 7-10: You are seen., 11+: You find a way in.}"


def lines(html, path):
    """What is struck out stands in square brackets."""
    page = lxml.html.fromstring(str(html))
    for old in page.iter("del"):
        old.text = f"[{old.text}]"
    return [" ".join(each.text_content().split()) for each in page.xpath(path)]


@pytest.fixture
def summary(make_site):
    def of(files):
        catalog = load(make_site(layered(files)))
        assert not catalog.errors
        return house_rules_page(Renderer(catalog, "static"), catalog.games["tuesday"], []).body

    return of


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        (
            {SHOT: "change: {numbers: {reach: 10}, requires: null}"},
            ["Reach: now 10, not 30.", "Requires: [Steady Aim] (removed)"],
        ),
        (
            {SHOT: "change: {numbers: {penalty: 4}}"},
            [
                "Text: Take 4 (was 2) off your roll to deal 1d6 damage more, or 11d6 damage to a hull. See Scout."
            ],
        ),
        ({SCOUT: "append: Go alone."}, ["Text: as before, and also: Go alone."]),
        (
            {SCOUT: HARDER},
            [
                "Outcome: 7–10 (was 7–9): You are seen.",
                "Outcome: 11+ (was 10+): You find a way in.",
            ],
        ),
        (
            {"creature/drone.yaml": "replace: {1d4: 1d8}\nchange: {scores: {Dex: 16}}"},
            [
                "Ability scores, Dex: now 16, not 14.",
                "Actions, Cutter: It deals 1d8 (was 1d4) damage.",
            ],
        ),
        (
            {"game.yaml": "name: T\nextends: derelicts\nvalues: {sharp: {default: 1}}"},
            ["Sharp, at the start: now 1, not 0."],
        ),
        ({SCOUT: "append: <b>Bold</b> & co"}, ["Text: as before, and also: <b>Bold</b> & co"]),
    ],
)
def test_each_difference_is_one_plain_line(summary, files, expected):
    assert lines(summary(files), "//section/ul/li") == expected


def test_the_page_has_bans_new_entries_and_what_a_change_affects(summary):
    page = summary(
        {
            SCOUT: HARDER,
            "creature/drone.yaml": "banned: true\nwhy: We have no figure for it.",
            "rule/rest.yaml": "name: Rest\ntext: Sleep for an hour.",
        }
    )
    assert lines(page, "//h2") == ["Changed", "Banned", "New", "Also affected"]
    text = lines(page, "//*[@class='rb-house-rules']")[0]
    assert "Why: We have no figure for it." in text
    assert "Sleep for an hour." in text
    assert text.endswith("their odds, figures or tools differ: Listen.")


def test_a_changed_entry_gives_its_reason_its_original_and_its_odds(make_site):
    catalog = load(make_site(layered({SCOUT: f"why: Too easy.\n{HARDER}"})))
    page = entry_page(Renderer(catalog), catalog.entries["tuesday/move/scout"]).body
    assert lines(page, "//*[@class='rb-why']") == ["Changed Too easy."]
    assert lines(page, "//details[contains(@class, 'original')]/summary") == [
        "Compare with Derelicts"
    ]
    # 2d6 makes 10 on 6 of its 36 rolls, and 11 on 3.
    assert "10+ (now 11+) at +0: 16.7% → 8.3%" in lines(page, "//details//li")


def test_an_example_that_is_set_aside_is_not_shown(make_site):
    def page(files):
        catalog = load(make_site(layered(files)))
        return entry_page(Renderer(catalog), catalog.entries["tuesday/move/scout"]).body

    assert "A scout rolls" in page({SCOUT: "append: More."})
    assert "A scout rolls" not in page({SCOUT: "change: {roll: 2d6 + 1}"})


def test_edit_this_entry_starts_a_change_file_that_passes(make_site):
    root = make_site(layered({}))

    def link():
        catalog = load(root)
        assert not catalog.errors
        repository = Repository("https://github.com/a/b", "main", "rules/")
        page = entry_page(Renderer(catalog), catalog.entries["tuesday/move/scout"], repository)
        return lxml.html.fromstring(page.body).xpath("//a[.='Edit this entry']/@href")[0]

    address = urlsplit(link())
    query = parse_qs(address.query)
    assert (address.path, query["filename"]) == (
        "/a/b/new/main",
        [f"rules/content/tuesday/{SCOUT}"],
    )
    write_files(root, {f"content/tuesday/{SCOUT}": query["value"][0].replace("# app", "app")})
    assert link() == f"https://github.com/a/b/edit/main/rules/content/tuesday/{SCOUT}"


def test_a_lists_filter_prints_and_a_ban_never_does(make_site):
    files = {SHOT: "banned: true", "feat/dodge.yaml": "name: Dodge\ntext: Duck."}
    catalog = sound(make_site(layered(files)))

    def names(word):
        return [entry.name for entry in select(catalog, [word]).entries]

    assert names("tuesday/feat/?is.house-rule=New") == ["Dodge"]
    assert names("tuesday/feat") == ["Steady Aim", "Dodge"]
    assert "Called Shot" not in names("tuesday")
