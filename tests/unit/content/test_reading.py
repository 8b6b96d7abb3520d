"""Files as people really type and save them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.sites import write_files

from rulebinder.content import load
from rulebinder.content.report import as_text
from rulebinder.render.entry.renderer import Renderer

GAME = {"content/g/game.yaml": "name: G\n"}
CLEAN = "name: Épée\naliases:\n  - Foil\ntext: |\n  One line.\n  Another.\n"
READ = {"name": "Épée", "aliases": ["Foil"], "text": "One line.\nAnother.\n"}


def only_entry(make_site, files):
    catalog = load(make_site(GAME | files))
    assert not catalog.problems, as_text(catalog.problems, catalog.root)
    (entry,) = catalog.entries.values()
    return entry


SAVED = {
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": f"\ufeff{CLEAN}".encode("utf-16-be"),
    "document marks": f"---\n{CLEAN}...\n".encode(),
    "separate accents": CLEAN.replace("É", "E\u0301").encode(),
    "no-break spaces": CLEAN.replace("  ", "\xa0\xa0").replace(": ", ":\xa0").encode(),
}


@pytest.mark.parametrize("way", SAVED)
def test_each_way_of_saving_reads_as_the_clean_file(make_site, way):
    assert only_entry(make_site, {"content/g/feat/epee.yaml": SAVED[way]}).data == READ


@pytest.mark.parametrize("name", ["Cleaving Axe.yaml", "cleaving_axe.yml", "Cléaving Axe.YAML"])
def test_a_files_name_gives_its_slug(make_site, name):
    litter = (".DS_Store", "README.md", "axe.yaml~", ".axe.yaml.swp", "axe.yaml.bak", "._axe.yaml")
    files = {f"content/g/feat/{each}": b"\xff" for each in litter}
    entry = only_entry(make_site, files | {f"content/g/feat/{name}": CLEAN})
    assert entry.id == "g/feat/cleaving-axe"


@pytest.mark.parametrize("ending", ["", ".txt", ".md", ".json", ".yl"])
def test_an_entry_with_the_wrong_ending_is_reported_and_notes_are_not(make_site, ending):
    files = {
        f"content/g/feat/axe{ending}": "# New\nname: Axe\ntext: It cleaves.\n",
        f"content/g/feat/ideas{ending}": "An axe that needs a name: ask the group.\n",
        f"content/g/feat/README{ending}": "Begin each file like this:\n\nname: Axe\n",
    }
    (problem,) = load(make_site(GAME | files)).problems
    assert problem.place.path == f"content/g/feat/axe{ending}"
    assert problem.remedy == 'Rename it "axe.yaml".'


@pytest.mark.parametrize(
    "typed",
    ["1984", "1:30", "010", "+5", "1.10", "2012-12-29", "No", "off", "true", "1e3", "0x1F", "“Hi”"],
)
def test_text_stays_as_typed(make_site, typed):
    text = f"name: {typed}\ntext: {typed}\noptions: [{typed}, Yes]\n"
    data = only_entry(make_site, {"content/g/move/x.yaml": text}).data
    assert data == {"name": typed, "text": typed, "options": [typed, "Yes"]}


def test_a_leading_zero_is_not_octal_and_anchors_merge(make_site):
    text = "name: X\nshots: 010\nvalues:\n  a: &a {name: A, default: 2}\n  b: {<<: *a, name: B}\nroll: a + b"
    data = only_entry(make_site, {"content/g/weapon/x.yaml": text}).data
    assert (data["shots"], data["values"]["b"]) == (10, {"name": "B", "default": 2})


def test_another_encoding_is_refused_by_name(make_site):
    (problem,) = load(make_site(GAME | {"content/g/feat/x.yaml": CLEAN.encode("cp1252")})).problems
    assert (problem.place.path, problem.place.column) == ("content/g/feat/x.yaml", 7)
    assert "UTF-8" in problem.message and "UTF-8" in problem.remedy


@pytest.mark.parametrize(
    "link", ["Fencer’s Épée", "fencers epee", "feat/fencers-epee", "g/feat/old"]
)
def test_a_link_ignores_case_accents_and_punctuation(make_site, link):
    files = {
        "content/g/feat/Fencer's Épée.yaml": "name: Fencer's Épée\nformerly: [old]",
        "content/g/rule/x.yaml": f"name: X\ntext: See [[{link}]].",
    }
    catalog = load(make_site(GAME | files))
    assert not catalog.errors
    assert [e.name for e in catalog.backlinks(catalog.entries["g/feat/fencers-epee"])] == ["X"]


def test_stars_between_digits_multiply(make_site):
    catalog = load(
        make_site(GAME | {"content/g/rule/x.yaml": "name: X\ntext: Pay 2*3 or 4*5, *now*."})
    )
    assert "Pay 2*3 or 4*5, <em>now</em>." in Renderer(catalog).entry(
        catalog.entries["g/rule/x"], ""
    )


def test_an_edit_is_seen_by_the_next_load(make_site):
    files = {"content/g/feat/a.yaml": "name: A", "content/g/feat/b.yaml": "name: B\nrequires: [A]"}
    root = make_site(GAME | files)
    first = load(root)
    write_files(root, {"content/g/feat/a.yaml": "name: Z"})
    second = load(root, previous=first)
    assert second.entries["g/feat/b"] is first.entries["g/feat/b"]
    assert (second.entries["g/feat/a"].name, second.problems) == ("Z", load(root).problems)


YAML_BITS = [
    *"\n\n:-[]{}\"'#&*!|>,?%@\t\\ ",
    ": ",
    "- ",
    "  ",
    "<<",
    "&a ",
    "*a",
    "!!int ",
    "---",
    "\x00",
    "é",
]
FIELDS = [
    "name: ",
    "text: ",
    "roll: ",
    "outcomes:",
    "rows:",
    "options:",
    "requires:",
    "values:",
    "7+",
    "2d6",
    "a",
]
LINK_BITS = [
    "[[",
    "]]",
    "![[",
    "[[=",
    "|",
    "/",
    "X",
    "feat/",
    "`",
    "*",
    "\\",
    "[",
    "](",
    ")",
    "<",
    "\n",
    "1d6",
    "name",
    " ",
    ".",
]


@pytest.fixture(scope="module")
def scratch(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("fuzz"), GAME)


def draws_or_explains(root, text):
    catalog = load(write_files(root, {"content/g/move/x.yaml": text}))
    if catalog.errors:
        assert as_text(catalog.errors, root).startswith("content/g/move/x.yaml:")
    else:
        assert Renderer(catalog).entry(catalog.entries["g/move/x"], "").startswith("<article")


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(
    st.sampled_from(["", "name: X\n"]), st.lists(st.sampled_from(YAML_BITS + FIELDS), max_size=16)
)
def test_any_yaml_gives_an_entry_or_a_message(scratch, start, bits):
    draws_or_explains(scratch, start + "".join(bits))


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(LINK_BITS), max_size=14))
def test_any_text_gives_a_page_or_a_message(scratch, bits):
    draws_or_explains(scratch, "name: X\ntext: |\n  a " + "".join(bits).replace("\n", "\n  "))
