"""The built site, and what a build does when something is wrong."""

import hashlib
import json
import os
import subprocess
import sys

import lxml.html
import pytest
from mkdocs.commands.build import build as mkdocs_build
from support.sites import BARE_SITE, write_files

from rulebinder.site.config import read_config
from rulebinder.site.output.folder import Folder
from rulebinder.site.runtime.pyodide import pyodide_folder

HOSTILE = '<script>x</script> {{ 7*7 }} {#id} "q" rb-slot-body'
GAME = {
    "content/g/game.yaml": "name: G\ncredit: By the Tuesday table.",
    "content/g/feat/aim.yaml": "name: Aim\nformerly: [old-aim]\ntext: Add 1d6 xp, not `2d6`.",
    "content/g/feat/shot.yaml": "name: Shot\nrequires: [Aim]",
    "content/g/move/x.yaml": json.dumps(
        {"name": HOSTILE, "text": f"{HOSTILE} [a](javascript:x)", "roll": "2000d1000kh3"}
    ),
    "schemas/spell.schema.json": '{"properties": {"mana": {"title": "Mana cost", "type": "integer", "x-list": true}, "hit": {"type": "string", "format": "dice"}}}',
    "content/g/spell/zap.yaml": "name: Zap\nmana: 7\nhit: 2d4",
    "docs/guide/own.md": "# Own\n\n{{ entry('g/feat/aim', level=1) }}\n",
}
URL = "https://example.org/house-rules/"


def page_of(site, url):
    return lxml.html.fromstring((site / url / "index.html").read_text("utf-8"))


def digests(site):
    return {
        p.relative_to(site): hashlib.sha256(p.read_bytes()).digest()
        for p in site.rglob("*")
        if p.is_file()
    }


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("root"), BARE_SITE | GAME)


@pytest.fixture(scope="module")
def site(root, build):
    return build(root, site_url=URL)


def test_an_entrys_page(site):
    page = page_of(site, "g/feat/aim")
    assert page.xpath("//button[@data-dice]/@data-dice") == ["1d6"]
    assert page.xpath("//section[h2='Used by']//a/text()") == ["Shot"]
    assert "By the Tuesday table." in page.text_content()
    assert "Shot" not in page.find_class("md-sidebar")[0].text_content()
    assert f"<loc>{URL}g/feat/aim/</loc>" in (site / "sitemap.xml").read_text()


def test_a_kind_with_only_a_schema_gets_a_page_and_a_list(site):
    page = page_of(site, "g/spell/zap")
    assert page.xpath("//div[dt='Mana cost']/dd/text()") == ["7"]
    assert page.xpath("//button/@data-dice") == ["2d4"]
    assert "Mana cost" in page_of(site, "g/spell").text_content()


def test_text_stays_text_and_huge_odds_still_build(site):
    page = page_of(site, "g/move/x")
    assert page.findtext(".//h1") == HOSTILE and page.findtext(".//title").startswith(HOSTILE)
    assert HOSTILE in page.find_class("rb-text")[0].text_content()
    assert not page.xpath("//article//script | //a[starts-with(@href, 'javascript')]")
    assert "this can still be rolled." in page.text_content()


def test_the_full_text_takes_far_fewer_files_than_the_pages(site):
    files = list((site / "assets/search/text").rglob("*.json"))
    assert 0 < len(files) < len(list(site.rglob("index.html"))) / 5


def test_a_former_address_redirects(site):
    assert page_of(site, "g/feat/old-aim").xpath("//meta[@http-equiv]/@content") == [
        "0; url=../../../g/feat/aim/"
    ]


def test_a_written_page_embeds_the_same_html(site):
    own, embedded = (
        page_of(site, url).find_class("rb-entry")[0] for url in ("g/feat/aim", "guide/own")
    )
    own.make_links_absolute(f"{URL}g/feat/aim/")
    embedded.make_links_absolute(f"{URL}guide/own/")
    assert lxml.html.tostring(own, with_tail=False) == lxml.html.tostring(embedded, with_tail=False)


def test_a_filled_in_page_equals_a_normally_themed_one(root, tmp_path):
    config = read_config(root, site_dir=str(tmp_path), site_url=URL)
    plugin = config.plugins["rulebinder"]
    plugin.config.pdf = False
    mkdocs_build(config)
    for entry in plugin.catalog.entries.values():
        themed = plugin.publisher(Folder(tmp_path)).theme.around(
            plugin.plan.pages[entry.url].draw(), entry.kind
        )
        assert (tmp_path / entry.url / "index.html").read_text("utf-8") == themed


def test_plain_mkdocs_builds_the_same_bytes_twice_from_different_folders(make_site, tmp_path):
    sites = []
    for seed in ("1", "2"):
        root = make_site(GAME)
        env = {**os.environ, "PYTHONHASHSEED": seed, "RULEBINDER_CACHE": str(tmp_path / seed)}
        config = BARE_SITE["mkdocs.yml"].replace(
            "- rulebinder", f"- rulebinder: {{pyodide: '{pyodide_folder()}'}}"
        )
        write_files(root, {"mkdocs.yml": config})
        subprocess.run(
            [sys.executable, "-m", "mkdocs", "build", "--strict"], cwd=root, env=env, check=True
        )
        sites.append(digests(root / "site"))
    assert sites[0] == sites[1]
    assert any(path.suffix == ".pdf" for path in sites[0])


@pytest.mark.parametrize(
    ("files", "message"),
    [
        (
            {"content/g/feat/shot.yaml": "name: Shot\nrequires: [Ain]"},
            "content/g/feat/shot.yaml:2:12: error:",
        ),
        (
            {"macros/feat.html": "{% macro render(entry) %}\n{{ entry.nme }}{% endmacro %}"},
            "macros/feat.html:2:1: error:",
        ),
        ({"docs/guide/own.md": "# Own\n{{ entry('Ain') }}"}, 'Did you mean "Aim"?'),
        ({"docs/guide/own.md": "# Own\n{{ entyr('Aim') }}"}, "docs/guide/own.md:2:4: error:"),
        (
            {"docs/guide/own.md": '# Own\n<a href="../../g/feat/none/">x</a>'},
            "links to /g/feat/none/",
        ),
    ],
)
def test_a_failed_build_leaves_the_last_good_site(cli, site, make_site, files, message):
    before = digests(site)
    done = cli("build", "--no-pdf", "--site-dir", site, cwd=make_site(GAME | files))
    assert done.returncode == 1
    assert message in done.stderr and "Traceback" not in done.stderr
    assert digests(site) == before


def test_a_build_will_not_empty_a_folder_that_is_not_a_build(cli, root, tmp_path):
    (tmp_path / "diary.txt").write_text("mine")
    done = cli("build", "--site-dir", tmp_path, cwd=root)
    assert done.returncode == 1 and "not an earlier build" in done.stderr
    assert [file.name for file in tmp_path.iterdir()] == ["diary.txt"]


def test_a_killed_build_does_not_break_the_next(root, build, tmp_path):
    command = [sys.executable, "-m", "rulebinder", "build", "--site-dir", tmp_path]
    with subprocess.Popen(command, cwd=root, stderr=subprocess.PIPE, text=True) as running:
        assert any("Indexing" in line for line in running.stderr)
        running.kill()
    assert (build(root, tmp_path) / "g/feat/aim/index.html").exists()
    assert not list(tmp_path.glob(".building-*"))


def test_without_rollers_with_a_macro_and_with_edit_links(make_site, build):
    config = BARE_SITE["mkdocs.yml"].replace("- rulebinder", "- rulebinder: {rollers: false}")
    files = {
        "mkdocs.yml": f"{config}repo_url: https://github.com/owner/rules\n",
        "macros/g/feat.html": "{% macro render(entry) %}<p id=own>{{ entry.name }}</p>{% endmacro %}",
    }
    site = build(make_site(GAME | files))
    page = page_of(site, "g/feat/aim")
    assert not (site / "assets/pyodide").exists() and not page.xpath("//*[@data-dice]")
    assert page.get_element_by_id("own").text == "Aim" and "Add 1d6 xp" in page.text_content()
    assert page.xpath("//a[.='Edit this entry']/@href") == [
        "https://github.com/owner/rules/edit/main/content/g/feat/aim.yaml"
    ]
