"""`rulebinder serve` and `mkdocs serve`, over HTTP."""

import json
import re

import pytest
from support.layers import layered
from support.serving import RULEBINDER, get, serving
from support.sites import BARE_SITE, write_files

MOVE = "content/g/move/toss.yaml"


@pytest.fixture
def root(make_site):
    return make_site({"content/g/game.yaml": "name: G", MOVE: "name: Toss\nroll: 1d1 + 100"})


def edit(root, url, files):
    """Writes the files, and waits as an open page does for the word to reload."""
    origin = re.match("http://[^/]*", url)[0]
    edits = origin + re.search(r'EventSource\("(.*?)"', get(url).text)[1]
    write_files(root, files)
    assert "data:" in get(edits).text


def test_serve_gives_every_sort_of_file_under_the_sites_path(root):
    write_files(
        root, {"mkdocs.yml": BARE_SITE["mkdocs.yml"] + "site_url: https://example.org/our rules/\n"}
    )
    with serving(root, *RULEBINDER) as server:
        url = f"{server.url}our%20rules/"
        assert get(server.url).url == url
        assert get(f"{url}g/move/toss?seed=1").url == f"{url}g/move/toss/?seed=1"
        assert f"<loc>{url}g/move/toss/</loc>" in get(f"{url}sitemap.xml").text
        assert '"g/move/toss"' in get(f"{url}api/entries.json").text
        assert get(f"{url}print/g-cards-a4.pdf").content.startswith(b"%PDF")
        assert "json" in get(f"{url}assets/search/text/index.json").headers["Content-Type"]
        for path in (
            "g/move/none/",
            "print/none.pdf",
            "%00",
            "a" * 5000,
            "../" * 9 + str(root / MOVE),
            f"/{root / MOVE}",
        ):
            reply = get(url + path)
            assert reply.status == 404 and "No such page" in reply.text, path
    assert server.process.returncode == 0
    assert {path.name for path in root.iterdir()} == {"content", "docs", "mkdocs.yml"}


def test_serve_follows_each_sort_of_edit_and_outlasts_each_sort_of_mistake(root):
    write_files(
        root, {MOVE: "name: Toss\nrol: 1d6", "docs/index.md": "# Home\n\n{{ entry('Toss') }}"}
    )
    macro = "{% macro render(entry) %}{{ entry.NAME }}{% endmacro %}"
    with serving(root, *RULEBINDER) as server:
        assert "toss.yaml:2:1: error" in get(server.url).text
        for files, path, words in [
            ({MOVE: "name: Toss\ntext: Heads."}, "", "Heads."),
            ({MOVE: "name: Toss\ntext: Or tails."}, "", "Or tails."),
            ({"content/g/feat/aim.yaml": "name: Aim"}, "g/move/toss/", "Feats"),
            ({"macros/feat.html": macro}, "g/feat/aim/", "macros/feat.html:1:1: error"),
            ({"macros/feat.html": macro.replace("NAME", "name | upper")}, "g/feat/aim/", "AIM"),
            ({"docs/new.md": "# New\n\n{{ link('Ain') }}"}, "", "docs/new.md:3:10: error"),
            ({"docs/new.md": "# New\n\n{{ link('Aim') }}"}, "new/", "g/feat/aim/"),
            ({"mkdocs.yml": "site_name: ["}, "", "Something needs fixing"),
            ({"mkdocs.yml": BARE_SITE["mkdocs.yml"].replace("House", "Inn")}, "g/", "Inn Rules"),
        ]:
            edit(root, server.url, files)
            assert words in get(server.url + path).text, files


def test_search_follows_an_edit_into_a_hand_written_page(root):
    write_files(root, {"docs/index.md": "# Home\n\n{{ entry('Toss') }}"})
    with serving(root, *RULEBINDER) as server:
        edit(root, server.url, {MOVE: "name: Toss\ntext: Spin a doubloon."})
        folder = f"{server.url}assets/search/text/"
        [(_, name)] = json.loads(get(f"{folder}index.json").text)["pageFiles"]
        pages = json.loads(get(f"{folder}pages/{name}.json").text)
        assert [url for url, _, text in pages if "doubloon" in text] == ["", "g/move/toss/"]


def test_entries_are_served_without_live_reload(root):
    with serving(root, "mkdocs", "serve", "--no-livereload", "--dev-addr=127.0.0.1:{}") as server:
        assert "Toss" in get(f"{server.url}g/move/toss/").text


def test_mkdocs_serve_follows_edits_and_keeps_the_pages_that_did_not_change(root):
    write_files(root, {"docs/index.md": "# Our own home page"})
    with serving(root, "mkdocs", "serve", "--dirty", "--dev-addr=127.0.0.1:{}") as server:
        write_files(root, {"docs/new.md": "# New"})
        server.wait_for("Reloading browsers")
        assert f"{server.url}new/" in get(f"{server.url}sitemap.xml").text
        assert "Our own home page" in get(server.url).text
        write_files(root, {MOVE: "name: Toss\ntext: Heads."})
        server.wait_for("Reloading browsers")
        assert "Heads." in get(f"{server.url}g/move/toss/").text


@pytest.mark.parametrize(
    ("command", "done"),
    [
        (RULEBINDER, "The site is up to date"),
        (("mkdocs", "serve", "--dev-addr=127.0.0.1:{}"), "Reloading browsers"),
    ],
)
def test_edits_are_seen_after_content_has_gone_and_come_back(root, command, done):
    with serving(root, *command) as server:
        (root / "content").rename(root / "away")
        server.wait_for('there is no "content" folder')
        (root / "away").rename(root / "content")
        server.wait_for(done)
        write_files(root, {MOVE: "name: Toss\ntext: Heads."})
        while "Heads." not in get(f"{server.url}g/move/toss/").text:
            server.wait_for(done)


def test_serve_outlasts_a_procedure_that_never_ends(root):
    with serving(root, *RULEBINDER) as server:
        edit(root, server.url, {"procedures/g/spin.py": "while True: pass"})
        assert "spin.py:1:1: error" in get(server.url).text
        edit(root, server.url, {"procedures/g/spin.py": ""})
        assert "Toss" in get(f"{server.url}g/move/toss/").text


@pytest.mark.parametrize("gm", [False, True])
def test_serve_follows_a_base_and_shows_a_secret_only_with_gm(make_site, gm):
    orb = "content/tuesday/rule/orb.yaml"
    root = make_site(layered({}) | {orb: "name: Orb\ngm: true\ntext: Zorblax."})
    with serving(root, *RULEBINDER[:-1], *["--gm"] * gm, RULEBINDER[-1]) as server:
        scout = f"{server.url}tuesday/move/scout/"
        edit(
            root, scout, {"bases/derelicts/move/scout.yaml": "name: Scout\nroll: 1d1\ntext: Peek."}
        )
        assert "Peek." in get(scout).text
        assert ("Zorblax" in get(f"{server.url}tuesday/rule/orb/").text) == gm
        edit(root, scout, {orb: "name: Orb\ngm: true\ntext: Zorblax [[Nobody]]."})
        assert ("Zorblax" in get(scout).text) == gm
