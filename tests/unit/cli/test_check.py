import json
import os
import subprocess
import sys

import pytest
from support.sites import write_files

BROKEN = {
    "content/derelicts/feat/a.yaml": "name: A\nrequires: [Stedy Aim]",
    "content/derelicts/feat/b.yaml": "name: B\ntxet: 50%",
}


def test_the_shipped_games_are_sound_and_every_mechanic_has_an_example(cli, shipped):
    done = cli("check")
    assert (done.returncode, done.stdout.strip()[-12:]) == (0, "no problems.")
    shown = {
        (entry.game, example.of or entry.procedures[0])
        for entry in shipped.entries.values()
        if entry.procedures
        for example in entry.examples
    }
    for game in shipped.games.values():
        fields = [field for kind in game.kinds.values() for field in kind.fields]
        no_mechanic = {"builder", *(field.schema.get("x-from") for field in fields)}
        assert {
            (game.id, name)
            for name in game.procedures
            if name[0] != "_" and name not in no_mechanic
        } <= shown


def test_all_problems_come_at_once_in_each_format(cli, starter, monkeypatch):
    monkeypatch.delenv("GITHUB_STEP_SUMMARY", raising=False)
    write_files(starter, BROKEN)
    text, github, data = (
        cli("check", "--format", f, cwd=starter) for f in ("text", "github", "json")
    )
    assert [text.returncode, github.returncode, data.returncode] == [1, 1, 1]
    assert 'content/derelicts/feat/a.yaml:2:12: error: no feat is called "Stedy Aim"' in text.stdout
    assert text.stdout.endswith("2 errors.\n")
    assert (
        '::error file=content/derelicts/feat/b.yaml,line=2,col=1::this feat has no field "txet"%0ADid you mean "text"?'
        in github.stdout
    )
    assert [(p["line"], p["column"]) for p in json.loads(data.stdout)["problems"]] == [
        (2, 12),
        (2, 1),
    ]


def test_a_message_survives_a_terminal_that_lacks_its_letters(starter):
    write_files(starter, {"content/derelicts/feat/a.yaml": "name: A\nrequires: [龍]"})
    command, env = [sys.executable, "-m", "rulebinder", "check"], {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(
        command, cwd=starter, env=os.environ | env, capture_output=True, text=True
    )
    assert 'is called "\\u9f8d"' in done.stdout


@pytest.mark.parametrize(
    ("command", "message"),
    [
        *(
            (words, 'there is no "content" folder here')
            for words in (
                "check",
                "schemas",
                "diff HEAD",
                "export json",
                "new g feat X",
                "print book -o a.pdf",
                "roll g/move/x",
            )
        ),
        ("build", "there is no mkdocs.yml here"),
        ("serve", "there is no mkdocs.yml here"),
    ],
)
def test_outside_a_site_every_command_says_so(cli, tmp_path, command, message):
    done = cli(*command.split(), cwd=tmp_path)
    assert done.returncode == 1 and message in done.stdout + done.stderr


def test_a_wrong_call_exits_with_2(cli, tmp_path):
    assert cli("export", "xml", cwd=tmp_path).returncode == 2


def test_githubs_summary_has_every_problem(cli, starter, tmp_path, monkeypatch):
    links = "".join(f"  [[Gone {number}]]\n" for number in range(25))
    write_files(starter, {"content/derelicts/feat/a.yaml": f"name: A\ntext: |\n{links}"})
    page = write_files(tmp_path, {"summary.md": "Earlier.\n"}) / "summary.md"
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(page))
    assert cli("check", "--format", "github", cwd=starter).returncode == 1
    summary = page.read_text("utf-8")
    assert summary.startswith("Earlier.\n") and summary.count("no entry is called") == 25


def test_a_macros_misspelt_field_is_reported(cli, starter):
    macro = '{% macro render(entry) %}\n{{ entry.tiles("summary", "sumary") }}{% endmacro %}'
    done = cli("check", cwd=write_files(starter, {"macros/feat.html": macro}))
    assert 'macros/feat.html:2:27: warning: this kind has no field "sumary"' in done.stdout
    assert done.stdout.endswith("1 warning.\n")
