import json
import re

import pytest
import yaml
from jsonschema import Draft202012Validator
from referencing import Registry, Resource
from support.layers import sound
from support.sheets import RULES, with_sheet
from support.sites import REPO, write_files

from rulebinder.cli.editor import editor_files
from rulebinder.content import load
from rulebinder.play.builder.running import evaluate

SPELL = {
    "title": "Spell",
    "required": ["level"],
    "properties": {
        "level": {"type": "integer", "minimum": 2, "description": "How hard it is to cast."},
        "school": {"enum": ["Fire", "Frost"]},
    },
}


def test_new_writes_a_sound_file_and_never_overwrites(cli, starter):
    write_files(starter, {"schemas/spell.schema.json": json.dumps(SPELL)})
    name = "Mage’s Épée: #1"
    assert cli("new", "derelicts", "spell", name, cwd=starter).returncode == 0
    file = starter / "content/derelicts/spell/mages-epee-1.yaml"
    assert "# How hard it is to cast." in file.read_text("utf-8")
    assert "# school: Fire" in file.read_text("utf-8")
    catalog = load(starter)
    assert not catalog.problems
    assert (
        catalog.entries["derelicts/spell/mages-epee-1"].data.items()
        >= {"name": name, "level": 2}.items()
    )

    file = file.rename(file.with_name("Mages Epee 1.yml"))
    again = cli("new", "derelicts", "spell", name, cwd=starter)
    assert again.returncode == 1 and "already exists" in again.stderr
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["derelict", "feat", "X"], 'Did you mean "derelicts"?'),
        (["derelicts", "feats", "X"], 'Did you mean "feat"?'),
        (["derelicts", "feat", "../.."], "letters or digits"),
    ],
)
def test_new_explains_a_wrong_word(cli, starter, words, message):
    done = cli("new", *words, cwd=starter)
    assert done.returncode == 1 and message in done.stderr


def test_the_editors_schemas_are_current_and_agree_with_check(shipped):
    texts, patterns = editor_files(REPO)
    assert {path: (REPO / path).read_text("utf-8") for path in texts} == texts, (
        "run rulebinder schemas"
    )
    assert json.loads((REPO / ".vscode/settings.json").read_bytes())["yaml.schemas"] == patterns
    common = Resource.from_contents(json.loads(texts[".vscode/schemas/_entry.json"]))
    registry = Registry().with_resource("_entry.json", common)
    for entry in shipped.entries.values():
        (path,) = (
            path
            for path, globs in patterns.items()
            if any((REPO / entry.path).match(glob.replace("{yaml,yml}", "yaml")) for glob in globs)
        )
        validator = Draft202012Validator(json.loads(texts[path]), registry=registry)
        assert validator.is_valid(shipped.written(entry)), entry.id
    assert validator.is_valid({"name": 1984})
    assert not validator.is_valid({"name": "X", "txet": ""})


def test_the_editors_schema_takes_the_shipped_sheets():
    texts, patterns = editor_files(REPO)
    path = ".vscode/schemas/_builder.json"
    validator = Draft202012Validator(json.loads(texts[path]))
    sheets = [yaml.safe_load(each.read_bytes()) for each in REPO.glob("content/*/builder.yaml")]
    assert patterns[path] == ["content/*/builder.{yaml,yml}"]
    assert len(sheets) == 3 and all(map(validator.is_valid, sheets))
    assert not validator.is_valid({"sections": [{"name": "Stats", "asks": []}]})


@pytest.mark.parametrize("game", ["wrecks", "bare", "tuesday"])
def test_new_writes_a_sheet_that_works_and_never_overwrites(cli, make_site, game):
    files = with_sheet() | {
        "content/bare/game.yaml": "name: Bare\n",
        "content/tuesday/game.yaml": "name: Tuesday\nextends: wrecks\n",
    }
    if game == "wrecks":
        del files["content/wrecks/builder.yaml"]
        files["content/wrecks/game.yaml"] = RULES["game.yaml"].replace(
            "values:", "values:\n  health: {default: 1}"
        )
    root = make_site(files)
    assert cli("new", game, "builder", cwd=root).returncode == 0
    inputs = evaluate(sound(root).rulesets[game], {}).inputs
    wanted = {"wrecks": {"sharp", "class", "feats", "spells"}, "tuesday": {"calling", "keepsakes"}}
    assert wanted.get(game, {"inventory"}) <= inputs.keys()
    assert "already exists" in cli("new", game, "builder", cwd=root).stderr


def test_what_a_new_sheet_offers_in_comments_works(cli, make_site):
    root = make_site({"content/bare/game.yaml": "name: Bare\n"})
    cli("new", "bare", "builder", cwd=root)
    file = root / "content/bare/builder.yaml"
    file.write_text(re.sub(r"(?m)^# (?=[ vlt])", "", file.read_text("utf-8")), "utf-8")
    assert len(evaluate(sound(root).rulesets["bare"], {}).sheet.trackers) == 3


def test_schemas_keeps_other_settings(cli, starter):
    settings = starter / ".vscode/settings.json"
    settings.write_text('{"editor.tabSize": 2}')
    assert cli("schemas", cwd=starter).returncode == 0
    assert json.loads(settings.read_text()).keys() == {"editor.tabSize", "yaml.schemas"}
    settings.write_text("{ // mine\n}")
    assert "left alone" in cli("schemas", cwd=starter).stderr
    assert settings.read_text() == "{ // mine\n}"


def source_in(root, workflow):
    return yaml.safe_load((root / f".github/workflows/{workflow}.yml").read_bytes())["env"][
        "RULEBINDER"
    ]


def test_init_names_its_source_and_spares_existing_files(cli, tmp_path):
    source = 'git+https://example.org/a b/"rulebinder"@v1'
    done = cli("init", tmp_path, "--source", source)
    assert (done.returncode, "local path" in done.stdout) == (0, False)
    assert source_in(tmp_path, "check") == source_in(tmp_path, "deploy") == source
    (tmp_path / "mkdocs.yml").write_text("mine")
    assert cli("init", tmp_path).returncode == 1
    assert (tmp_path / "mkdocs.yml").read_text() == "mine"


@pytest.mark.parametrize(("name", "file"), [("Con", "con-1.yaml"), ("Why: Not?", "why-not.yaml")])
def test_new_picks_a_name_that_windows_takes(cli, starter, name, file):
    assert cli("new", "derelicts", "feat", name, cwd=starter).stdout.endswith(f"/feat/{file}\n")
    assert load(starter).problems == ()
    assert cli("new", "derelicts", "feat", name, cwd=starter).returncode == 1


@pytest.mark.parametrize(
    "source",
    [
        "git+ssh://git@example.org/us/rulebinder.git@v1",
        "git+ssh://git@example.org:2222/us/rulebinder.git@v1",
        "git@example.org:us/rulebinder.git@v1",
    ],
)
def test_a_workflow_gets_an_ssh_source_as_https(cli, tmp_path, source):
    assert "no SSH key" in cli("init", tmp_path, "--source", source).stdout
    assert source_in(tmp_path, "check") == "git+https://example.org/us/rulebinder.git@v1"


def test_init_inside_a_repository_says_where_workflows_go(cli, tmp_path):
    (tmp_path / ".git").mkdir()
    assert "working-directory: rules/" in cli("init", tmp_path / "rules").stdout
    assert "working-directory" not in cli("init", tmp_path).stdout


def test_init_from_files_holds_their_rules_in_place_of_the_example(cli, tmp_path):
    files = {
        "a.md": "# Fen & Moor\n\n## Parry\n\nDuck.\n",
        "gear.csv": "Name\nRope\n",
        "bad.csv": "",
    }
    write_files(tmp_path, files)
    assert cli("init", "new/fen", "--from", "a.md", "bad.csv", cwd=tmp_path).returncode == 1
    assert not (tmp_path / "new").exists()
    assert cli("init", "new/fen", "a.md", cwd=tmp_path).returncode == 2
    assert cli("init", "new/fen", "--from", "a.md", "gear.csv", cwd=tmp_path).returncode == 0
    done = cli("check", cwd=tmp_path / "new/fen")
    assert done.stdout == "Checked 2 entries in 1 game: no problems.\n"
