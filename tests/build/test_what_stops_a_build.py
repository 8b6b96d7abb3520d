"""`check` reports whatever stops a build, and a build says why it stopped."""

import errno
import subprocess
import sys

import pytest
from support.sites import BARE_SITE

from rulebinder.site.output.fulltext import index
from rulebinder.site.output.staging import Stage

CONFIG = BARE_SITE["mkdocs.yml"]
GAME = {"content/g/game.yaml": "name: G", "content/g/feat/aim.yaml": "name: Aim"}
LINKING_MACRO = '{% macro render(entry) %}<a href="../gone/">x</a>{% endmacro %}'


@pytest.mark.parametrize(
    ("files", "said"),
    [
        ({"mkdocs.yml": f"{CONFIG}nav: a: b"}, "mkdocs.yml:6:7: error"),
        ({"mkdocs.yml": f"{CONFIG}site_nme: X"}, "mkdocs.yml:6:1: error"),
        ({"mkdocs.yml": f"{CONFIG}nav:\n  - gone.md"}, "mkdocs.yml:7:5: error"),
        (
            {"mkdocs.yml": CONFIG.replace("- rulebinder", "- rulebinder: {pfd: no}")},
            "mkdocs.yml:4:18",
        ),
        ({"mkdocs.yml": CONFIG.replace("material", "mkdocs")}, 'needs "theme: {name: material}"'),
        ({"docs/a.md": "# Café".encode("cp1252")}, "docs/a.md:1:6: error: this file is not saved"),
        ({"docs/a.md": "# A\n\n{{ link('Ain') }}"}, "docs/a.md:3:10: error"),
        ({"docs/a.md": "---\ntitle: A\n---\n\n{{ level }}"}, "docs/a.md:5:1: error: this macro"),
        ({"docs/a.md": "# A\n\n[B](b.md)"}, "docs/a.md:3:5: error"),
        ({"docs/a.md": '# A\n\n<a href="../g/feat/gone/">B</a>'}, "docs/a.md:3:20: error"),
        ({"docs/g/index.md": "# G"}, "docs/g/index.md:1:1: error"),
        ({"content/g/feat/b.yaml": "name: B\ntext: See [a](../gone/)."}, "b.yaml:2:18: error"),
        ({"macros/feat.html": LINKING_MACRO}, 'links to "/g/feat/gone/"'),
        (
            {
                "mkdocs.yml": CONFIG.replace("material", "material, custom_dir: own"),
                "own/main.html": '{% extends "base.html" %}\n{% blok %}',
            },
            "own/main.html:2:1: error",
        ),
    ],
)
def test_check_places_what_stops_a_build(cli, make_site, files, said):
    root = make_site(GAME | files)
    checked, built = cli("check", cwd=root), cli("build", "--no-pdf", cwd=root)
    assert (checked.returncode, built.returncode) == (1, 1)
    assert said in checked.stdout and checked.stdout.endswith(": 1 error.\n")
    assert "Traceback" not in checked.stderr + built.stderr


def test_check_passes_what_builds_and_leaves_nothing_behind(cli, build, make_site):
    links = "[a](../aim/), [b](../../../a/), [c](../../../api/entries.json), [d](../../changes)"
    files = {
        "docs/a.md": "# Café".encode("utf-16"),
        "content/g/feat/b.yaml": f"name: B\ntext: '{links}'",
    }
    root = make_site(GAME | files)
    assert cli("check", cwd=root).stdout.endswith("no problems.\n")
    assert {path.name for path in root.iterdir()} == {"content", "docs", "mkdocs.yml"}
    assert "Café" in (build(root) / "a/index.html").read_text("utf-8")


def test_a_second_build_waits_for_the_first(make_site):
    root = make_site(GAME)
    first = Stage(root / "site")
    command = [sys.executable, "-m", "rulebinder", "build", "--no-pdf"]
    with subprocess.Popen(command, cwd=root, stderr=subprocess.PIPE, text=True) as second:
        assert any("Waiting for another build" in line for line in second.stderr)
        assert first.path.is_dir()
        first.close()
        second.communicate()
    assert second.returncode == 0 and (root / "site/g/feat/aim/index.html").exists()


def test_a_search_index_that_cannot_be_written_gets_a_message(cli, make_site, monkeypatch):
    monkeypatch.setattr(index, "FOLDER", "index.html/text/")
    done = cli("build", "--no-pdf", cwd=make_site(GAME))
    assert done.returncode == 1 and "index.html/text" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    "command", ["build --no-pdf", "export csv", "print cards -o a.pdf", "schemas"]
)
def test_a_full_disk_gets_a_message(cli, make_site, monkeypatch, command):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    root = make_site(GAME)
    monkeypatch.setattr("pathlib.Path.write_bytes", full)
    monkeypatch.setattr("pathlib.Path.write_text", full)
    done = cli(*command.split(), cwd=root)
    assert done.returncode == 1 and "No space left on device" in done.stderr


def test_check_warns_of_a_folder_that_a_build_would_refuse(cli, make_site):
    done = cli("check", cwd=make_site(GAME | {"site/diary.txt": "mine"}))
    assert "warning: site holds files that are not an earlier build" in done.stdout
