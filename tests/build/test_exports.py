"""Exports beside a built site, and built by Zensical."""

import json
import subprocess
import sys
from pathlib import Path

import lxml.html
from support.sites import REPO, write_files

from rulebinder.site.output.links import Links, targets_of

HOSTILE = "=1+1 <script>x</script> {{ 7*7 }} {#id} [a](b) *c* &amp;"


def test_json_is_what_the_site_serves(cli, build, starter):
    exported = cli("export", "json", cwd=starter).stdout
    assert exported == (build(starter) / "api/entries.json").read_text("utf-8")
    record = json.loads(exported)
    assert record["format"] == 1
    assert record["entries"][1] == {
        "id": "derelicts/feat/steady-aim",
        "game": "derelicts",
        "kind": "feat",
        "name": "Steady Aim",
        "aliases": [],
        "url": "derelicts/feat/steady-aim/",
        "data": {"name": "Steady Aim", "text": "If you have not moved this turn, take +1 to hit."},
    }


def built_by_zensical(cli, root, folder):
    assert cli("export", "markdown", "-o", folder, cwd=root).returncode == 0
    zensical = Path(sys.executable).with_name("zensical")
    subprocess.run([zensical, "build", "--strict"], cwd=folder, check=True, capture_output=True)
    return folder / "site"


def test_zensical_builds_the_markdown_with_working_links(cli, shipped, tmp_path):
    site, links = built_by_zensical(cli, REPO, tmp_path), Links()
    for url in ("", *(each.url for each in (*shipped.games.values(), *shipped.entries.values()))):
        links.note(url, targets_of(url, (site / url / "index.html").read_text("utf-8")))
    assert links.broken(lambda name: (site / name).is_file()) == []
    page = lxml.html.parse(site / "space-marines/weapon/power-sword/index.html")
    assert page.xpath("//article//a[contains(@href, 'rule/power-weapons/')]")
    assert lxml.html.parse(site / "space-marines/table/cover/index.html").xpath(
        "//article//td[.='8–16']"
    )


def test_text_stays_text_in_markdown(cli, starter, tmp_path):
    write_files(starter, {"content/derelicts/feat/x.yaml": json.dumps({"name": HOSTILE})})
    page = lxml.html.parse(
        built_by_zensical(cli, starter, tmp_path / "out") / "derelicts/feat/x/index.html"
    )
    assert page.xpath("//article//h1")[0].text_content().strip("¶") == HOSTILE
