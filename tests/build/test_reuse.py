"""Reuse never shows: a build or a check with a cache equals one without. RB_SEED plays another."""

import os
import random
import shutil
import time

import pytest
from mkdocs.config.config_options import Hooks
from mkdocs.config.defaults import MkDocsConfig
from support.layers import snapshot
from support.repository import commit
from support.sites import BARE_SITE, write_files
from support.tangle import TANGLE, edits

from rulebinder.caching import store
from rulebinder.content.schema import parsed
from rulebinder.history import revisions
from rulebinder.printing import press
from rulebinder.site import plan
from rulebinder.site.output import hosting
from rulebinder.site.runtime import bytecode
from rulebinder.site.written import macros

SEED = int(os.environ.get("RB_SEED", "1"))
SMALL = {
    "content/g/game.yaml": "name: G",
    "content/g/rule/a.yaml": "name: A\nroll: 1d6\ntext: It is 龍.",
    "content/g/rule/b.yaml": "name: B",
}
WITHOUT_ROLLERS = {
    "mkdocs.yml": BARE_SITE["mkdocs.yml"].replace("- rulebinder", "- rulebinder: {rollers: false}")
}


@pytest.fixture
def run(cli, monkeypatch, tmp_path):
    """Runs a command as a new process would, with the cache of that name."""
    # Node takes seconds for each empty cache, and test_bytecode.py covers it.
    monkeypatch.setattr(bytecode, "_compiled", lambda *_: {})

    def run(root, cache, *words):
        monkeypatch.setenv("RULEBINDER_CACHE", str(tmp_path / cache))
        macros._samples.clear()
        MkDocsConfig.plugins.plugin_cache.clear()
        Hooks._load_hook.cache_clear()
        return cli(*words, cwd=root)

    return run


@pytest.fixture
def compare(run, tmp_path):
    def compare(root, *options):
        """Whether the site is sound."""
        for name in ("none", "clean"):
            shutil.rmtree(tmp_path / name, ignore_errors=True)
        clean = run(root, "none", "build", "--site-dir", tmp_path / "clean", *options)
        cached = run(root, "cache", "build", "--site-dir", tmp_path / "cached", *options)
        assert (cached.returncode, problems_in(cached)) == (clean.returncode, problems_in(clean))
        if clean.returncode == 0:
            ours, theirs = snapshot(tmp_path / "cached"), snapshot(tmp_path / "clean")
            assert [name for name in {*ours, *theirs} if ours.get(name) != theirs.get(name)] == []
        return clean.returncode == 0

    return compare


def problems_in(done):
    return [
        line for line in done.stderr.splitlines() if ": error: " in line or ": warning: " in line
    ]


def random_change(chance, files):
    """The files afterwards."""
    path = chance.choice(sorted(name for name in files if name.count("/") == 3))
    text, number, rest = (
        files[path],
        chance.randrange(1000),
        {k: v for k, v in files.items() if k != path},
    )
    match chance.choice(["edit"] * 4 + ["move", "rename", "delete", "add", "hide"]):
        case "move":
            return rest | {path.replace(".yaml", f"{number}.yaml"): text}
        case "rename":
            return files | {path: text.replace("name: ", f"name: N{number} ", 1)}
        case "delete":
            return rest
        case "add":
            return files | {
                f"content/wilds/rule/n{number}.yaml": f"name: N{number}\ntext: w1 [[Rope]]\n"
            }
        case "hide":
            return files | {path: f"gm: true\n{text}"}
    return chance.choice([files | {name: new} for name, old in files.items() for new in edits(old)])


@pytest.mark.parametrize(("pdfs", "changes"), [(False, 12), (True, 2)])
def test_random_edits_renames_and_deletions_give_the_bytes_of_a_clean_build(
    make_site, compare, pdfs, changes
):
    chance, files = random.Random(SEED + pdfs), TANGLE
    if pdfs:  # of one game, as each takes seconds
        files = {k: v for k, v in files.items() if "/town/" not in k and "/tuesday/" not in k}
    root, options = commit(make_site(files), "Begin"), ["--no-pdf"] * (not pdfs)
    assert compare(root, *options)

    def become(old, new):
        for name in old.keys() - new.keys():
            (root / name).unlink()
        write_files(root, new)

    while changes:
        become(files, changed := random_change(chance, files))
        if not compare(root, *options):
            become(changed, files)
            continue
        if changed != files and chance.random() < 0.3:
            commit(root, "Change a rule", {"README.md": str(changes)})
        files, changes = changed, changes - 1


def test_a_second_build_reads_draws_and_sets_nothing_and_warns_again(make_site, run, monkeypatch):
    root = commit(make_site(SMALL), "Begin")
    commit(root, "Reword", {"content/g/rule/b.yaml": "name: B\ntext: New."})
    first = run(root, "cache", "build")
    page, before = root / "site/g/rule/a/index.html", snapshot(root / "site")
    written = page.stat().st_ino, page.stat().st_mtime_ns
    for module, name in [
        (plan, "entry_page"),
        (plan, "list_page"),
        (press, "prepare"),
        (revisions, "_revision"),
    ]:
        monkeypatch.setattr(module, name, lambda *_, name=name: pytest.fail(name))
    read, parse = [], parsed._parse_text
    monkeypatch.setattr(
        parsed, "_parse_text", lambda text, *rest: read.append(text) or parse(text, *rest)
    )
    second = run(root, "cache", "build")
    assert read == [] and snapshot(root / "site") == before
    assert (page.stat().st_ino, page.stat().st_mtime_ns) == written
    assert problems_in(second) == problems_in(first) != []


def test_a_damaged_cache_or_site_is_made_again(make_site, compare, tmp_path):
    root = commit(make_site(SMALL | WITHOUT_ROLLERS), "Begin")
    commit(root, "Reword", {"content/g/rule/b.yaml": "name: B\ntext: New."})
    assert compare(root)
    files = sorted((tmp_path / "cache/work").iterdir())
    contents = [file.read_bytes() for file in files]
    for at, (file, content) in enumerate(zip(files, contents, strict=True)):
        flipped = content[:-9] + bytes([content[-9] ^ 1]) + content[-8:]
        file.write_bytes([flipped, content[: len(content) // 2], b"", contents[at - 1]][at % 4])
    write_files(tmp_path / "cached", {"g/rule/a/index.html": "Scribbles", "g/rule/a/stray/x": ""})
    assert compare(root)


def test_a_cache_that_cannot_be_written_costs_only_time(make_site, compare, tmp_path):
    (tmp_path / "cache").write_text("A file is in its way.")
    assert compare(make_site(SMALL | WITHOUT_ROLLERS), "--no-pdf")


def test_the_cache_drops_what_was_used_longest_ago(make_site, run, monkeypatch, tmp_path):
    monkeypatch.setenv("RULEBINDER_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(store, "MOST_BYTES", 250_000)
    ages = {"new": 1, "old": 3, "used": 5, "ancient": 15, "mine.txt": 99}  # days
    files = {name: name if "." in name else store.key_of(name) for name in ages}
    for name, days in ages.items():
        store.write(files[name], bytes(100_000 if days < 9 else 0))
        os.utime(store.folder() / files[name], (time.time() - days * 86_400,) * 2)
    store.read(files["used"])
    run(make_site(SMALL), "cache", "roll", "1d6")
    left = [name for name in ages if (store.folder() / files[name]).exists()]
    assert left == ["new", "used", "mine.txt"]


@pytest.mark.parametrize(
    "change",
    [
        {"docs/index.md": "[Gone](gone.md)"},
        {"docs/deep/new.md": "{{ entry('Nobody') }}"},
        {"notes/part.md": "[Gone](gone.md)"},
        {"hook.py": "def on_config(config):\n    raise ValueError('No')\n"},
        {"main.py": "def define_env(env):\n    raise ValueError('No')\n"},
        {"content/g/rule/a.yaml": "name: A"},
        {"content/g/rule/b.yaml": "name: Renamed"},
        {"content/g/rule/b.yaml": "name: Bee\ntext: '[Gone](../../../gone/)'"},
        {"content/g/feat/y.yaml": "name: Y"},
        {
            "content/g/feat/x.yaml": "name: X\nroll: 1d6\nexamples: [{dice: [2], expect: {total: 3}}]"
        },
        {"macros/rule.html": "{% macro render(entry) %}{{ entry.nothing }}{% endmacro %}"},
        {"site/mine.txt": "Not a build"},
        {"FOLDERS": "false"},
    ],
    ids=lambda change: next(iter(change)),
)
def test_check_finds_a_new_mistake_after_a_clean_result(make_site, run, monkeypatch, change):
    config = "hooks: [hook.py]\nuse_directory_urls: !ENV [FOLDERS, true]\nmarkdown_extensions: [pymdownx.snippets]\n"
    own = {
        "mkdocs.yml": BARE_SITE["mkdocs.yml"] + config,
        "hook.py": "",
        "content/g/rule/b.yaml": "name: Bee",
        "notes/part.md": "Words.",
        "docs/deep/page.md": "Words.",
        "docs/index.md": '{{ roller("A") }} {{ link("Bee") }} [Tree](/g/) <a href="g/tree/">Tree</a>\n\n--8<-- "notes/part.md"\n',
        "content/g/feat/x.yaml": "name: X",
        "content/g/feat/y.yaml": "name: Y\nrequires: [X]",
    }
    root = make_site(SMALL | own)
    monkeypatch.setattr("sys.dont_write_bytecode", False)
    for _ in range(2):  # the first compiles the hook, and the second reads only its bytecode
        assert "no problems" in run(root, "cache", "check").stdout
    with monkeypatch.context() as patch:
        patch.setattr("rulebinder.site.checking.run_mkdocs", lambda *_: pytest.fail("run again"))
        write_files(root, {"content/g/feat/x.yaml": "name: X\ntext: Reworded."})
        assert "no problems" in run(root, "cache", "check").stdout
    if "FOLDERS" in change:
        monkeypatch.setenv("FOLDERS", change["FOLDERS"])
    else:
        write_files(root, change)
    found = run(root, "cache", "check").stdout
    assert "no problems" not in found and found == run(root, "none", "check").stdout


def test_a_site_past_what_pages_hosts_is_built_with_a_warning(make_site, cli, monkeypatch):
    monkeypatch.setattr(hosting, "SITE_BYTES", 5_000_000)
    monkeypatch.setattr(hosting, "FILE_BYTES", 4_000_000)
    root = make_site(SMALL | WITHOUT_ROLLERS | {"docs/maps/world.bin": bytes(6_000_000)})
    done = cli("build", "--no-pdf", cwd=root)
    assert done.returncode == 0
    assert "of which /maps/ is 6 MB, and GitHub Pages hosts at most 5 MB" in done.stderr
    assert "maps/world.bin is 6 MB" in done.stderr
