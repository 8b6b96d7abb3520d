"""A page is kept for as long as the hash of its inputs stays the same."""

import pytest
from support.sites import write_files
from support.tangle import TANGLE, edits

from rulebinder.content import load
from rulebinder.site.config import Settings
from rulebinder.site.plan import SitePlan


def pages_of(root):
    catalog = load(root)
    assert [each.message for each in catalog.errors] == []
    plan = SitePlan(catalog, Settings(root, "Rules", "", "en", None, True, None, True, ()))
    kept = (page for page in plan.pages.values() if page.inputs)
    return {page.url: ((catalog.audience, page.inputs()), page.draw()) for page in kept}


@pytest.mark.parametrize("path", [path for path, text in TANGLE.items() if any(edits(text))])
def test_no_edit_changes_a_page_and_leaves_its_hash(make_site, path):
    root = make_site(TANGLE)
    before = pages_of(root)
    for text in edits(TANGLE[path]):
        after = pages_of(write_files(root, {path: text}))
        stale = [
            url
            for url, (key, page) in after.items()
            if url in before and key == before[url][0] and page != before[url][1]
        ]
        assert stale == [], text


@pytest.mark.parametrize(
    "files",
    [
        {
            "macros/town/rule.html": '{% macro render(entry) %}{{ entry.inline("QUOTE") }}{% endmacro %}'
        },
        {"content/town/game.yaml": 'name: Town\nvalues:\n  luck: {default: 1, help: "QUOTE"}'},
    ],
)
def test_a_quote_in_a_macro_or_in_plain_text_is_followed(make_site, files):
    quoting = {
        path: text.replace("QUOTE", "[[=wilds/feat/first: power]]") for path, text in files.items()
    }
    town = {
        "content/town/game.yaml": "name: Town\nvalues: {luck: {default: 1}}",
        "content/town/rule/alone.yaml": "name: Alone\nroll: 1d6 + luck",
    }
    root = make_site(TANGLE | town | quoting)
    before = pages_of(root)["town/rule/alone/"]
    write_files(root, {"content/wilds/feat/first.yaml": "name: First\nnumbers: {power: 12}"})
    after = pages_of(root)["town/rule/alone/"]
    assert after[1] != before[1] and after[0] != before[0]


def test_an_edit_leaves_the_hash_of_pages_that_do_not_show_it(make_site):
    root = make_site(TANGLE)
    before = pages_of(root)
    write_files(
        root, {"content/wilds/table/trinkets.yaml": "name: Trinkets\nrows: [a cup, a bell]"}
    )
    changed = {url for url, (key, _) in pages_of(root).items() if key != before[url][0]}
    assert {"wilds/table/beasts/", "wilds/move/swim/", "town/rule/ferry/"} <= changed
    assert changed.isdisjoint({"wilds/rule/kit/", "wilds/feat/", "town/rule/shop/"})


def test_a_new_entry_leaves_the_hash_of_pages_that_it_does_not_link_to(make_site):
    root = make_site(TANGLE)
    before = pages_of(root)
    after = pages_of(
        write_files(root, {"content/town/rule/new.yaml": "name: New\ntext: See [[Alone]]."})
    )
    assert after["town/rule/alone/"][0] != before["town/rule/alone/"][0]
    assert after["town/rule/shop/"][0] == before["town/rule/shop/"][0]
