"""No byte that players get holds a secret. Each secret here has the word `zorblax` in it."""

import gzip
import re
import zipfile
from contextlib import suppress

import pytest
from support.importing import PNG
from support.layers import layered, said
from support.pdfs import text_of
from support.repository import commit, git
from support.sites import BARE_SITE, run_cli

from rulebinder.content import load

OWN = "content/tuesday"
GAME = "name: Tuesday\nextends: derelicts\n"
MAYOR = "name: The Mayor\ntext: She runs the port.\n"
BURN = (
    "from rulebinder.play import View\nTITLE = 'Fire'\ndef view(ctx, state): return View([], [])\n"
)
FIRST = {
    "rule/mayor.yaml": MAYOR,
    "rule/cult.yaml": "name: Zorblaxian Cult\ntext: They meet at night.\n",
    "rule/fire.yaml": "name: Fire\ntext: It burns.\nprocedure: fire\n",
}
HISTORY = [
    ("Say who she is", {"rule/mayor.yaml": MAYOR.replace("port.", "port for Zorblax1.")}),
    ("Hide that", {"rule/mayor.yaml": MAYOR + "gm_notes: She works for Zorblax1.\n"}),
    ("Describe them", {"rule/cult.yaml": "name: Zorblaxian Cult\ntext: They wear robes.\n"}),
    (
        "Rename",
        {"rule/cult.yaml": None, "rule/choir.yaml": "name: Choir\ntext: They wear robes.\n"},
    ),
    ("Hide them", {"rule/choir.yaml": "name: Choir\ngm: true\ntext: They wear robes.\n"}),
    ("Add Zorblax2", {"rule/zorblax2.yaml": "name: Zorblax2\nGM: yes\ntext: [oops\n"}),
    ("Delete it", {"rule/zorblax2.yaml": None}),
    ("Mention Zorblax1 in passing", {"rule/fire.yaml": FIRST["rule/fire.yaml"] + "core: true\n"}),
    ("Add a baker", {"rule/baker.yaml": "name: Baker\ntext: |\n  Pies.\n  gm_notes: Zorblax17\n"}),
    ("Mend it", {"rule/baker.yaml": "name: Baker\ntext: Pies. Zorblax18 吸血鬼だ。\n"}),
    ("Reword it", {"rule/baker.yaml": "name: Baker\ntext: Pies.\ngm_notes: Undead.\n"}),
    ("Make scouting slow", {"move/scout.yaml": "append: It takes an hour.\n"}),
]
SECRETS = {
    f"{OWN}/game.yaml": GAME
    + """gm_notes: Zorblax3 is coming.
contents:
  - {name: Zorblax4, text: "See [[Zorblax]].", entries: [Zorblax]}
  - {name: Fighting, entries: [Choir]}
screen:
  - {name: Zorblax5, table: zorblax-plot}
""",
    f"{OWN}/creature/zorblax.yaml": """name: Zorblax
gm: true
aliases: [Zorblax6]
formerly: [zorblax7]
credit: By Zorblax8.
requires: [Steady Aim]
procedure: zorblax_rite
text: It hates [[The Mayor]]. ![Its face](zorblax9.png)
notes: Is Zorblax10 real?
""",
    f"{OWN}/creature/zorblax9.png": PNG + b"zorblax",
    f"{OWN}/creature/drone.yaml": "why: Zorblax11 made it.\ngm_notes: '![Plan](zorblax9.png)'\n",
    f"{OWN}/feat/called-shot.yaml": "append: Aim.\ngm_notes: No use on [[Zorblax]].\n",
    f"{OWN}/zorblax-plot/one.yaml": "name: One\ngm: true\n",
    "schemas/zorblax-plot.schema.yaml": "title: Zorblax plot",
    "procedures/tuesday/zorblax_rite.py": "from ._zorblax import *\n",
    "procedures/tuesday/_zorblax.py": BURN.replace("Fire", "Zorblax12"),
    "content/zorblax-campaign/game.yaml": "name: Zorblax13\ngm: true\n",
    "content/zorblax-campaign/rule/end.yaml": "name: The End\ntext: Zorblax14 wins.\n",
    "bases/derelicts/rule/vault.yaml": "name: Vault\ngm: true\nwhy: Zorblax20\ntext: Zorblax15 is inside.\n",
    f"{OWN}/rule/vault.yaml": "gm: false\nchange: {text: It is locked.}\n",
    "bases/derelicts/rule/smith.yaml": "name: Smith\ntext: He serves Zorblax19 by night.\n",
    f"{OWN}/rule/smith.yaml": "change: {text: He makes nails.}\n",
    f"{OWN}/rule/truth.yaml": "name: Truth\ngm: true\ntext: He serves Zorblax19 by night.\n",
    "docs/fields.md": "# Fields\n\n{{ field_reference() }}\n\n{{ credits() }}\n",
}


@pytest.fixture(scope="module")
def site(made_once):
    def fill(root):
        commit(root, "First", BARE_SITE | layered(FIRST) | {"procedures/tuesday/fire.py": BURN})
        git(root, "tag", "first")
        for subject, files in HISTORY:
            commit(root, subject, {f"{OWN}/{path}": text for path, text in files.items()})
        commit(root, "Prepare Zorblax16", SECRETS)
        commit(root, "Make listening loud", {f"{OWN}/move/listen.yaml": "append: It rings."})
        # The GM's come first, so that a cache would have secrets to give away.
        for flags in (["--gm"], []):
            commands = [["build", "--site-url", "https://example.org/"], ["export", "csv"]]
            commands += [["export", "markdown"], ["diff", "first"], ["diff", "HEAD~11"]]
            for at, words in enumerate([*commands, ["export", "json"]]):
                done = run_cli(*words, *flags, cwd=root)
                assert done.returncode == 0, done.stdout + done.stderr
                folder = root / f"said{'-gm' * len(flags)}"
                folder.mkdir(exist_ok=True)
                (folder / f"{at}.txt").write_text(done.stdout, "utf-8")

    return made_once("secrets", fill)


def unpacked(file):
    raw = file.read_bytes()
    yield raw
    with suppress(OSError, EOFError):
        yield gzip.decompress(raw)
    if file.suffix == ".pdf":
        yield " ".join(text_of(raw)).encode()
    if file.suffix == ".zip":
        with zipfile.ZipFile(file) as archive:
            yield from map(archive.read, archive.namelist())


def holding(root, folders, word):
    files = [file for name in folders for file in (root / name).rglob("*") if file.is_file()]
    assert files
    return {
        name
        for file in files
        if (name := file.relative_to(root).as_posix())
        if any(word in part.lower() for part in (name.encode(), *unpacked(file)))
    }


@pytest.mark.parametrize("word", [b"zorblax", b"wear robes", b"choir", "血鬼".encode()])
def test_no_byte_that_players_get_holds_a_secret(site, word):
    folders = ["site", "export/csv", "export/markdown", "said"]
    assert holding(site, folders, word) == set()


def test_the_same_search_finds_them_in_every_sort_of_file_that_the_gm_gets(site):
    folders = ["site-gm", "export/csv-gm", "export/markdown-gm", "said-gm"]
    found = "\n".join(holding(site, folders, b"zorblax"))
    sorts = ["text/pages/", "text/words/", "names.json", "rulesets/", "entries.json", "sitemap.xml"]
    sorts += ["sw.js", "book-a4.pdf", "cards-a4.pdf", "handout-a4.pdf", ".png", "changes/", ".csv"]
    sorts += [".md", "fields/index.html", "mayor/index.html", "said-gm/3.txt"]
    assert [each for each in sorts if each not in found] == []


def test_players_still_get_all_that_is_theirs(site):
    history = (site / "site/tuesday/changes/index.html").read_text("utf-8")
    assert "Make scouting slow" in history
    assert "It takes an hour." in history
    assert "Make listening loud" in history
    assert "She runs the port." in (site / "site/tuesday/rule/mayor/index.html").read_text("utf-8")
    drone = (site / "site/tuesday/creature/drone/index.html").read_text("utf-8")
    assert "rb-stamp" not in drone


def test_the_gms_copy_is_marked_and_kept_from_git(site):
    for path in ("creature/zorblax", "rule/mayor", "creature"):
        page = (site / f"site-gm/tuesday/{path}/index.html").read_text("utf-8")
        assert "GM only" in page
        assert "Do not share it" in page
    pages = text_of((site / "site-gm/print/tuesday-book-a4.pdf").read_bytes())
    assert all("NOT FOR PLAYERS" in page for page in pages)
    assert "site-gm" not in git(site, "status", "--porcelain")


@pytest.mark.parametrize("folder", ["site", "site/gm", "docs/gm", "."])
def test_the_gms_copy_never_goes_where_the_workflows_publish(site, folder):
    for words in (["build", "--site-dir"], ["export", "csv", "-o"]):
        done = run_cli(*words, folder, "--gm", cwd=site)
        assert done.returncode == 1
        assert "is for the players' site" in done.stderr


def test_the_gm_is_told_that_a_repository_shows_its_files(site, starter):
    assert "public repository shows its files" in run_cli("check", cwd=site).stderr
    assert "repository" not in run_cli("check", cwd=starter).stderr


@pytest.mark.parametrize("gm", [False, True])
@pytest.mark.parametrize(
    "field",
    [
        *(
            f"generates: 'A {link}.'"
            for link in ("[[Orb]]", "![[Orb]]", "[[?Orb]]", "[[=Orb: size]]")
        ),
        *("requires: [Orb]", "mechanic: Orb", "why: '[[rule/orb|it]]'"),
    ],
)
def test_a_public_link_to_a_secret_is_an_error(make_site, field, gm):
    orb = "name: Orb\ngm: true\nnumbers: {size: 1}\nrows: [Red, Blue]"
    root = make_site(layered({"rule/orb.yaml": orb, "rule/a.yaml": f"name: A\n{field}"}))
    [problem] = said(load(root, gm=gm))
    assert re.match(rf'{OWN}/rule/a.yaml:2: error: "\S+" is for the GM only', problem)


@pytest.mark.parametrize(
    "text",
    [
        *("gm: ture", "gm_note: Boo.", "GM: true", "gm:", "rows:\n  Red: Hot.\n  gm_notes: Boo."),
        *(
            f"text: {sign}\n  Hi.\n  {slip}"
            for sign in "|>"
            for slip in ("gm_notes: Boo.", "GM:true")
        ),
        "text: Hi.\n  gm_notes:Boo.",
    ],
)
def test_a_slip_that_would_publish_a_secret_stops_the_build(make_site, text):
    assert load(make_site(layered({"rule/a.yaml": f"name: A\n{text}"}))).errors
