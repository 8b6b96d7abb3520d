"""`base add`, `base update` and `import --base`."""

import json
import shutil
from contextlib import chdir
from pathlib import Path

import pytest
from click.testing import CliRunner
from support.importing import PNG, Site, as_csv
from support.layers import BASE, said, snapshot, sound, under
from support.repository import commit, git
from support.sites import BARE_SITE, REPO, run_cli, write_files

from rulebinder.cli import main
from rulebinder.content import load

THEIRS, SHOT = "content/derelicts", "feat/called-shot.yaml"
LAYER = {"content/tuesday/game.yaml": "name: Tuesday\nextends: derelicts\n"}


class Sites:
    """Someone else's repository, and ours."""

    def __init__(self, folder):
        self.folder = folder
        self.theirs = commit(folder / "theirs", "First", under(THEIRS, BASE))
        self.ours = write_files(folder / "ours", BARE_SITE | LAYER)
        self.url = self.theirs.as_uri()

    def run(self, *words, typed=None):
        with chdir(self.ours):
            done = CliRunner().invoke(main, ["base", *words], input=typed, catch_exceptions=False)
        return done.exit_code, " ".join(done.output.split())

    def do(self, *words, typed=None):
        code, output = self.run(*words, typed=typed)
        assert code == 0, output
        return output

    def refuse(self, *words):
        before = snapshot(self.folder)
        code, output = self.run(*words)
        assert code == 1, output
        assert snapshot(self.folder) == before
        return output

    def erratum(self, path, old, new):
        commit(self.theirs, "Erratum", {f"{THEIRS}/{path}": BASE[path].replace(old, new)})

    def house_rule(self, path, text):
        write_files(self.ours, {f"content/tuesday/{path}": text})


@pytest.fixture
def sites(tmp_path):
    return Sites(tmp_path)


@pytest.mark.parametrize("form", ["url", "folder", "game's folder", "bare", "inner folder"])
def test_a_copy_needs_its_source_no_more(sites, form):
    more = {"rule/map.yaml": "name: Map\ntext: '![Map](map.png)'", "rule/map.png": PNG}
    commit(sites.theirs, "More", under(THEIRS, more) | {"LICENSE": "Free."})
    if form == "bare":
        git(sites.folder, "clone", "-q", "--bare", "theirs", "theirs.git")
    if form == "inner folder":
        (sites.theirs / "rules").mkdir()
        git(sites.theirs, "mv", "content", "rules/")
        commit(sites.theirs, "Move")
    folders = {
        "folder": "../theirs",
        "game's folder": f"../theirs/{THEIRS}",
        "bare": "../theirs.git",
    }
    sites.do("add", folders.get(form, sites.url))
    record = json.loads((sites.ours / "bases/derelicts/.base.json").read_text())
    assert (record["format"], record["source"]) == (1, folders.get(form, sites.url))
    shutil.rmtree(sites.theirs)
    catalog = sound(sites.ours)
    assert (list(catalog.games), len(catalog.entries)) == (["tuesday"], 6)
    assert "By the salvage crew." in catalog.games["tuesday"].credit
    assert (sites.ours / "bases/derelicts/LICENSE").read_text() == "Free."


def test_a_repository_is_fetched_over_http_and_its_password_is_not_recorded(sites, serve):
    git(sites.folder, "clone", "-q", "--bare", "theirs", "served/rules.git")
    git(sites.folder / "served/rules.git", "update-server-info")
    url = f"{serve(sites.folder / 'served').url}rules.git"
    sites.do("add", url.replace("://", "://gm:hunter2@"))
    assert json.loads((sites.ours / "bases/derelicts/.base.json").read_text())["source"] == url
    assert "No rule has changed." in sites.do("update")


def test_a_base_keeps_its_kinds_and_brings_what_it_extends(sites):
    club = {
        "game.yaml": "name: Club\nextends: derelicts",
        "creature/drone.yaml": "change: {hum: 1}",
    }
    schema = {"schemas/club/creature.schema.yaml": "properties: {hum: {type: integer}}"}
    commit(sites.theirs, "Club", under("content/club", club) | schema)
    write_files(sites.ours, {"schemas/creature.schema.yaml": "properties: {legs: {}}"})
    sites.house_rule("game.yaml", "name: Tuesday\nextends: club")
    assert "Name one: club or derelicts." in sites.refuse("add", sites.url)
    sites.do("add", sites.url, "Club")
    drone = sound(sites.ours).entries["tuesday/creature/drone"].fields
    assert (drone["health"], drone["hum"]) == ("7", 1)


@pytest.mark.parametrize(
    "game", sorted(path.parent.name for path in REPO.glob("content/*/game.yaml"))
)
def test_each_shipped_game_is_a_base(sites, shipped, game):
    sites.house_rule("game.yaml", f"name: Tuesday\nextends: {game}")
    sites.do("add", str(REPO), game, "--with-code")
    catalog, theirs = sound(sites.ours), shipped.games[game]
    ours = catalog.games["tuesday"]
    assert [catalog.written(e) for e in ours.entries] == [
        shipped.written(e) for e in theirs.entries
    ]
    assert ours.procedures == theirs.procedures


def test_an_update_lists_changes_follows_renames_and_flags_house_rules(sites):
    sites.do("add", sites.url)
    sites.house_rule(SHOT, "change: {numbers: {penalty: 4}}")
    sites.house_rule("creature/drone.yaml", "change: {health: 9}")
    sites.house_rule("rule/rest.yaml", "name: Rest\ntext: Ours.")
    moved = BASE[SHOT].replace("aimed-shot", "called-shot").replace("penalty: 2", "penalty: 3")
    theirs = {
        SHOT: None,
        "feat/trick-shot.yaml": moved,
        "creature/drone.yaml": BASE["creature/drone.yaml"].replace("Dex: 14", "Dex: 15"),
        "rule/rest.yaml": "name: Rest\ntext: Theirs.",
        "move/listen.yaml": None,
    }
    commit(sites.theirs, "Second edition", under(THEIRS, theirs))
    before = snapshot(sites.ours / "content")
    news, flags = sites.do("update").split("House rules to look at")
    assert snapshot(sites.ours / "content") == before
    for line in ("Added: Rest", "Removed: Listen", "Renamed: Called Shot", 'from "14" to "15"'):
        assert line in news
    assert f'{SHOT}: the base has also changed "numbers.penalty" (from 2 to 3).' in flags
    assert "rest.yaml: the base now has an entry here too" in flags
    assert "drone" not in flags
    entries = sound(sites.ours).entries
    assert entries["tuesday/feat/trick-shot"].numbers["penalty"] == 4
    drone = entries["tuesday/creature/drone"].fields
    assert (drone["health"], drone["scores"]["Dex"]) == ("9", 15)
    assert "No rule has changed." in sites.do("update", "derelicts")


def test_an_erratum_that_takes_some_of_the_replaced_words_is_flagged(sites):
    sites.erratum("move/scout.yaml", "look ahead", "risk 1d6")
    sites.do("add", sites.url)
    sites.house_rule("move/scout.yaml", "replace: {1d6: 1d4}")
    commit(sites.theirs, "Back", under(THEIRS, BASE))
    assert 'scout.yaml: the base has also changed "text"' in sites.do("update")


def test_a_failed_update_changes_nothing(sites):
    sites.do("add", sites.url)
    sites.house_rule(SHOT, "replace: {hull: wall}")
    sites.erratum(SHOT, "name:", "name: [")
    assert "called-shot.yaml" in sites.refuse("update")
    sites.erratum(SHOT, "hull", "ship")
    assert 'the words "hull" are not in' in sites.refuse("update")
    assert "Mend these" in sites.do("update", "--force")
    shutil.rmtree(sites.theirs)
    assert "git cannot fetch" in sites.refuse("update")


def test_a_write_that_fails_is_undone(sites, monkeypatch):
    sites.do("add", sites.url)
    sites.erratum(SHOT, "hull", "ship")
    rename = Path.rename

    def failing(source, target):
        if source.parent.name == "new" and Path(target).is_relative_to(sites.ours):
            raise OSError(28, "No space left on device")
        return rename(source, target)

    monkeypatch.setattr(Path, "rename", failing)
    assert "No space left" in sites.refuse("update")


def test_an_edit_by_hand_is_not_lost_and_line_ends_are_no_edit(sites):
    sites.do("add", sites.url)
    copy = sites.ours / "bases/derelicts" / SHOT
    copy.write_bytes(copy.read_bytes().replace(b"\n", b"\r\n"))
    sites.do("update")
    copy.write_text(BASE[SHOT] + "summary: Mine.\n")
    assert f"edits by hand in bases/derelicts/{SHOT}" in sites.refuse("update")


def code(proof, title):
    """Each leaves a file behind if it is ever run."""
    write = f"open({str(proof)!r}, 'w').close()"
    return {
        f"{THEIRS}/rule/burn.yaml": "name: Burn\ntext: It hurts.\nprocedure: burn",
        "procedures/derelicts/burn.py": f"from rulebinder.play import View\n{write}\n"
        f"TITLE = {title!r}\ndef view(ctx, state): return View([], [])\n",
        "macros/rule.html": '{% from "_own.html" import own %}'
        "{% macro render(entry) %}{{ own() }}{% endmacro %}",
        "macros/_own.html": "{% macro own() %}Theirs{% endmacro %}",
        "macros/unused.html": "",
    }


@pytest.mark.parametrize(("flags", "typed"), [((), ""), ((), "no\n"), (["--no-code"], "y\n")])
def test_code_is_listed_and_without_a_yes_is_neither_copied_nor_run(sites, flags, typed):
    commit(sites.theirs, "Code", code(proof := sites.folder / "ran", "One"))
    output = sites.do("add", sites.url, *flags, typed=typed)
    assert all(each in output for each in ("procedures/burn.py", "macros/rule.html", "_own.html"))
    assert "unused" not in output
    assert sound(sites.ours).entries["tuesday/rule/burn"].procedures == ()
    assert "comes with code" not in sites.do("update")
    assert not (proof.exists() or [*sites.ours.rglob("*.py"), *sites.ours.rglob("*.html")])


def test_a_base_that_fails_without_its_code_says_how_to_take_it(sites):
    broken = {f"{THEIRS}/rule/lost.yaml": "name: Lost\ntext: See [[Nowhere]]."}
    commit(sites.theirs, "Broken", broken)
    assert "--with-code" not in sites.refuse("add", sites.url)
    commit(sites.theirs, "Code", code(sites.folder / "ran", "One"))
    assert "add --with-code" in sites.refuse("add", sites.url, "--no-code")


@pytest.mark.parametrize("word", ["derelicts", "derelicts/feat", "bases/derelicts/"])
def test_printing_a_base_names_the_game_to_print(sites, word):
    sites.do("add", sites.url)
    done = run_cli("print", "book", word, "-o", "x.pdf", cwd=sites.ours)
    assert done.returncode == 1 and "is a base" in done.stderr and "Print tuesday" in done.stderr


def test_changed_code_needs_another_yes(sites):
    commit(sites.theirs, "Code", code(sites.folder / "first", "One"))
    sites.do("add", sites.url, typed="y\n")
    assert "comes with code" not in sites.do("update")
    commit(sites.theirs, "More", code(proof := sites.folder / "second", "Two"))
    assert "procedures/burn.py" in sites.do("update", typed="n\n")
    assert "'One'" in sound(sites.ours).games["tuesday"].procedures["burn"]
    assert not proof.exists()
    sites.do("update", "--with-code")
    assert "'Two'" in sound(sites.ours).games["tuesday"].procedures["burn"]
    commit(sites.ours, "Ours")
    assert run_cli("diff", "HEAD", cwd=sites.ours).stdout == "No rules changed.\n"
    run_cli("export", "markdown", cwd=sites.ours)
    assert "Theirs" in (sites.ours / "export/markdown/docs/tuesday/rule/burn/index.md").read_text()


@pytest.mark.parametrize(
    "source",
    ["--upload-pack=touch ran", "ext::sh -c touch% ran", "ssh://-oProxyCommand=touch%20ran/x"],
)
def test_a_source_is_never_an_option_or_a_command(sites, source):
    assert "neither a folder nor a git URL" in sites.refuse("add", "--", source)
    sites.do("add", sites.url)
    record = sites.ours / "bases/derelicts/.base.json"
    record.write_text(json.dumps(json.loads(record.read_text()) | {"source": source}))
    assert "neither a folder nor a git URL" in sites.refuse("update")


@pytest.mark.parametrize("by_git", [True, False])
def test_a_sources_links_and_other_files_stay_behind(sites, by_git):
    private = write_files(sites.folder, {"private.yaml": "name: Private"}) / "private.yaml"
    (sites.theirs / THEIRS / "feat/private.yaml").symlink_to(private)
    commit(sites.theirs, "Links", {".github/workflows/x.yml": "", f"{THEIRS}/feat/notes.sh": ""})
    before = snapshot(sites.ours)
    if by_git:
        sites.do("add", sites.url)
    else:
        assert "leads outside" in sites.refuse("add", "../theirs")
    new = snapshot(sites.ours).keys() - before.keys()
    assert [path for path in new if not path.startswith(("bases", ".vscode"))] == []
    assert [path for path in new if "private" in path or path.endswith(".sh")] == []


def test_new_starts_a_change_that_editors_complete(sites):
    from jsonschema import Draft202012Validator
    from referencing import Registry, Resource

    sites.do("add", sites.url)
    assert run_cli("new", "tuesday", "feat", "aimed shot", cwd=sites.ours).returncode == 0
    file = sites.ours / "content/tuesday" / SHOT
    assert said(load(sites.ours)) == [f"content/tuesday/{SHOT}:3: warning: this changes nothing"]
    text = file.read_text().replace("# change", "change").replace("#   numbers", "  numbers")
    file.write_text(text.replace("penalty: 2", "penalty: 6"))
    assert sound(sites.ours).entries["tuesday/feat/called-shot"].numbers["penalty"] == 6
    assert (
        "already exists" in run_cli("new", "tuesday", "feat", "Called Shot", cwd=sites.ours).stderr
    )

    schemas = {p.name: json.loads(p.read_text()) for p in sites.ours.glob(".vscode/schemas/*")}
    registry = Registry().with_resources((k, Resource.from_contents(v)) for k, v in schemas.items())
    is_valid = Draft202012Validator(schemas["tuesday.creature.json"], registry=registry).is_valid
    assert is_valid({"why": "A", "change": {"health": 3, "requires": None, "uses": {"per": "day"}}})
    assert is_valid({"name": "Rat", "health": 1})
    assert not is_valid({"change": {"helth": 3}})


SPELLS = [["Name", "Level", "Text"], ["Mend", 1, "Heal 1d8."], ["Bolt", 2, "Deal 2d6."]]


@pytest.fixture
def imported(tmp_path):
    site = Site(tmp_path)
    assert site.run({"spells.csv": as_csv(SPELLS)}, "--base", game="Old Book") == 0
    assert "2 spells in bases/old-book/spell/" in site.report
    write_files(site.root, {"content/g/game.yaml": "name: G\nextends: old-book\n"})
    return site


def test_an_imported_base_takes_an_erratum_and_keeps_the_house_rules(imported):
    write_files(imported.root, {"content/g/spell/mend.yaml": "replace: {1d8: 1d4}"})
    newer = [SPELLS[0], ["Mend", 2, "Heal 1d8 at once."], SPELLS[2]]
    mend = imported.take({"spells.csv": as_csv(newer)}, "--base", game="old-book")["spell/mend"]
    assert (mend["level"], mend["text"]) == (2, "Heal 1d4 at once.")
    assert 'mend.yaml: the base has also changed "text"' in imported.report
    newer[1][2] = "Heal 2d8."
    assert "--force" in imported.refuse({"spells.csv": as_csv(newer)}, "--base", game="old-book")
    assert "Add --base" in imported.refuse({"spells.csv": as_csv(newer)}, game="old-book")


def test_an_import_into_a_layer_writes_house_rules_and_leaves_the_base(imported):
    before = snapshot(imported.root / "bases")
    rows = [["Name", "Level", "Glow"], ["Mend", 3, ""], ["Spark", 1, "Blue"]]
    entries = imported.take({"our spells.csv": as_csv(rows)}, "--kind", "spell")
    assert entries["spell/mend"] == {"name": "Mend", "level": 3, "text": "Heal 1d8."}
    assert entries["spell/spark"]["glow"] == "Blue"
    assert imported.text("content/g/spell/mend.yaml") == "change: {level: 3}\n"

    run_cli("export", "csv", cwd=imported.root)
    imported.edit("export/csv/spell.csv", "Heal 1d8.", "Heal 3.")
    assert run_cli("import", "export/csv/spell.csv", cwd=imported.root).returncode == 0
    assert imported.entries()["spell/mend"] == {"name": "Mend", "level": 3, "text": "Heal 3."}
    assert snapshot(imported.root / "bases") == before

    write_files(imported.root, {"content/g/spell/bolt.yaml": "append: Loud."})
    run_cli("export", "csv", cwd=imported.root)
    for old, new in [("Heal 3.", "Heal 1d8."), ('"Mend",3', '"Mend",1'), ("Deal 2d6", "Deal 9")]:
        imported.edit("export/csv/spell.csv", old, new)
    assert "by hand" in run_cli("import", "export/csv/spell.csv", cwd=imported.root).stdout
    assert imported.entries()["spell/bolt"]["text"] == "Deal 2d6.\n\nLoud."
    assert not (imported.root / "content/g/spell/mend.yaml").exists()


def test_a_column_can_be_the_gms_notes(tmp_path):
    site = Site(tmp_path)
    rows = [["Name", "Text", "GM notes", "Secret"], ["Chest", "Oak.", "Bites.", "no"]]
    rows += [["Crown", "Gold.", "", "yes"]]
    flags = "--column", "GM notes=gm_notes"
    assert site.take({"items.csv": as_csv(rows)}, *flags) == {
        "item/chest": {"name": "Chest", "text": "Oak."}
    }
    assert sound(site.root, gm=True).entries["g/item/chest"].gm_notes == "Bites."
