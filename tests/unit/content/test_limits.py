"""Past a limit, `check` names it, within a cap on memory and on processor time."""

import resource
import subprocess
import sys

import pytest
from support.sheets import sheet_of

from rulebinder.content import limits, load

GAME = {"content/g/game.yaml": "name: G\n"}
ENTRY = "content/g/rule/x.yaml"


def embeds(count, times):
    text = 'name: E{}\ntext: "{}"'
    files = {
        f"content/g/rule/e{n}.yaml": text.format(n, f"![[E{n + 1}]] " * times) for n in range(count)
    }
    return files | {f"content/g/rule/e{count}.yaml": f"name: E{count}"}


LAUGHS = "name: X\na0: &a0 [x]\n" + "".join(
    f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12)
)
PAST = {
    "file size": ({ENTRY: "name: X\ntext: " + "a" * 20_000_000}, "500,000 bytes"),
    "nesting": ({ENTRY: "name: X\ntext: " + "[" * 200_000}, "30 levels"),
    "alias items": ({ENTRY: LAUGHS}, "50,000"),
    "alias characters": ({ENTRY: f"name: &a {'a' * 9000}\naliases: [{'*a, ' * 200}]"}, "1,000,000"),
    "name": ({ENTRY: "name: " + "a" * 201}, "200 characters"),
    "slug": ({f"content/g/rule/{'a' * 121}.yaml": "name: X"}, "120 characters"),
    "nested text": ({ENTRY: "name: X\ntext: |\n  " + "> " * 5000 + "a"}, "30 levels"),
    "image": (
        {ENTRY: 'name: X\ntext: "![a](a.png)"', "content/g/rule/a.png": bytes(10_000_001)},
        "10,000,000",
    ),
    "embed depth": (embeds(6, 1), "limit of 5"),
    "embeds in all": (embeds(4, 30), "limit of 200"),
    "page size": (
        embeds(1, 10) | {"content/g/rule/e1.yaml": "name: E1\ntext: " + "a " * 200_000},
        "2,000,000",
    ),
    "notation": ({ENTRY: "name: X\nroll: " + "(" * 5000}, "1,000"),
    "dice": ({ENTRY: "name: X\nroll: 999999999d6"}, "10,000"),
}


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))
    resource.setrlimit(resource.RLIMIT_CPU, (20, 20))


@pytest.mark.parametrize("limit", PAST)
def test_input_past_a_limit_is_refused(make_site, limit):
    files, words = PAST[limit]
    command = [sys.executable, "-m", "rulebinder", "check"]
    done = subprocess.run(
        command, cwd=make_site(GAME | files), preexec_fn=cap, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (1, "")
    assert "limit" in done.stdout and words in done.stdout


@pytest.mark.parametrize(
    "path",
    [
        ENTRY,
        "content/g/rule/map.png",
        "content/g/feat",
        "procedures/g/run.py",
        "schemas/spell.schema.json",
    ],
)
def test_no_link_leads_outside_the_site(make_site, tmp_path, path):
    secret = tmp_path / "secret.yaml"
    secret.write_text("name: Secret")
    root = make_site(
        GAME
        | {"content/g/rule/y.yaml": "name: Y\ntext: A" + " ![a](map.png)" * path.endswith("png")}
    )
    (root / path).parent.mkdir(parents=True, exist_ok=True)
    (root / path).symlink_to(secret if "." in path else tmp_path)
    catalog = load(root)
    assert any("outside" in problem.message for problem in catalog.errors)
    assert [entry.name for entry in catalog.entries.values()] == ["Y"]


@pytest.mark.parametrize("length", [20, 400])
def test_a_sheets_chain_of_values_works_or_is_refused(make_site, length):
    chain = "".join(f"  v{n}: {{formula: v{n + 1} + 1}}\n" for n in range(length))
    sheet = f"values:\n{chain}  v{length}: {{default: 0}}\nsections: [{{name: A, show: [v0]}}]\n"
    catalog = load(make_site({"content/g/game.yaml": "name: G\n", "content/g/builder.yaml": sheet}))
    if length < limits.SHEET_DEPTH:
        assert sheet_of(catalog.rulesets["g"]).values["v0"] == length
    else:
        assert "the limit of 25 values" in catalog.errors[0].message
