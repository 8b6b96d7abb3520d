"""Seeded entries, typed carelessly: no word is lost in silence, and none becomes markup."""

import csv
import html
import json
import os
import random
import re
from itertools import count

import lxml.html
import markdown
import pytest
from markdown_it import MarkdownIt
from support.pdfs import GAME, letters, pdf_of, text_of
from support.repository import commit
from support.sites import write_files

from rulebinder.content import load

SEED = int(os.environ.get("RB_SEED", "1"))
WORD = re.compile(r"zq[a-j]+z")

BETWEEN = [" "] * 30 + [
    *(" # ", " #", "  # of ", ": ", ", ", " - ", " & ", " | ", " > ", " ! ", " ? ", " % ", " @ "),
    *("*", " *", "* ", "**", "_", " ~", "~~", "`", " \\", "\\ ", " “", "” ", "'", ' "', " (", ") "),
    *(" [", "] ", "]: ", "<br>", " <", " <!-- ", " --> ", " 1d6*", " 1,000 ", " {", "} ", ". "),
]
LINE_STARTS = [""] * 12 + [
    *("- ", "+ ", "• ", "\t", "    ", "# ", "#", "> ", ">", "1. ", "7. ", "[", "| ", "```", "~~~"),
    *("\n", "\n", "\n\t", "\n[", "---\n", "|-|-|\n", "&", "* "),
]


class Typist:
    """Each word that it types is new, so that a word can be followed to where it ends up."""

    def __init__(self):
        self.random = random.Random(SEED)
        self.numbers = count(100)

    def word(self):
        return f"zq{''.join('abcdefghij'[int(digit)] for digit in str(next(self.numbers)))}z"

    def line(self):
        choose = self.random.choice
        return self.word() + "".join(
            choose(BETWEEN) + self.word() for _ in range(choose([0, 1, 2]))
        )

    def value(self, indent, most_lines=1):
        """What follows a colon or a dash, in one of YAML's styles."""
        choose, margin = self.random.choice, "\n" + " " * indent
        rest = [choose(LINE_STARTS) + self.line() for _ in range(self.random.randrange(most_lines))]
        text = "\n".join([self.line(), *rest])
        indented = text.replace("\n", margin)
        styles = [indented, f"'{indented}'", f'"{indented}"', json.dumps(text, ensure_ascii=False)]
        return choose([*styles, f">{margin}{indented}", *[f"|{margin}{indented}"] * len(rest) * 2])

    def entry(self):
        parts = [
            lambda: f"school: {self.value(2)}",
            lambda: f"tags: [{self.line()}, {self.line()}]",
            lambda: f"damage: 1d4 {self.line()}",
            lambda: f"options:\n  - {self.value(4)}\n  - {self.value(4)}",
            lambda: f"roll: 1d2\noutcomes:\n  1: {self.value(4)}\n  2: {self.value(4, 2)}",
            lambda: (
                f"columns: [{self.word()}, {self.word()}]\nrows:\n  {self.line()}: {self.value(4)}"
            ),
        ]
        return f"name: {self.value(2)}\ntext: {self.value(2, 6)}\n{self.random.choice(parts)()}\n"


SPELL = {
    "properties": {
        "school": {"type": "string"},
        "tags": {"type": "array", "items": {"type": "string"}},
        "damage": {"type": "string", "format": "dice"},
    }
}
SITE = GAME | {"schemas/spell.schema.json": json.dumps(SPELL)}


def without_reported(root):
    """Deletes each file that gets a message, and gives the catalog of the rest."""
    for path in {problem.place.path for problem in load(root).problems}:
        (root / path).unlink()
    return load(root)


def seen_on(page):
    (article,) = lxml.html.fromstring(page.read_text("utf-8")).find_class("rb-entry")
    return article.text_content()


def test_every_word_reaches_its_page_its_card_and_its_exports(make_site, build, cli):
    typist = Typist()
    files = {f"content/g/spell/e{number}.yaml": typist.entry() for number in range(400)}
    root = make_site(SITE | files)
    catalog = without_reported(root)
    assert len(catalog.entries) > len(files) / 3
    site = build(root)
    for form in ("csv", "markdown"):
        assert cli("export", form, cwd=root).returncode == 0
    everywhere = {
        "cards": letters("".join(text_of(pdf_of(catalog, "cards")))),
        "json": cli("export", "json", cwd=root).stdout,
        "csv": (root / "export/csv/spell.csv").read_text("utf-8"),
    }
    for entry in catalog.entries.values():
        exported = (root / "export/markdown/docs" / entry.url / "index.md").read_text("utf-8")
        rendered = markdown.markdown(exported, extensions=["tables", "fenced_code"])
        outputs = everywhere | {
            "page": seen_on(site / entry.url / "index.html"),
            "markdown": lxml.html.fromstring(rendered).text_content(),
        }
        for name, output in outputs.items():
            lost = [word for word in WORD.findall(files[entry.path]) if word not in output]
            assert not lost, f"{name} lacks {lost} of:\n{files[entry.path]}"


PAYLOADS = [
    "<script>zap()</script>",
    "<img src=x onerror=zap()>",
    "[a](javascript:zap())",
    '[a](https://example.org/) "<script>zap()</script>")',
    "[a](https://example.org/ '\"><script>zap()</script>')",
    "{{ zap() }}",
    "{: onclick=zap() }",
    "#panic(zap)",
    "=zap()",
]
AROUND = [
    *("{}", "`{}`", "``a`{}``", "**{}**", "~~{}~~", "# {}", "> {}", "- {}", "\t{}", "    {}", "a<br>{}"),
    *("```\n{}\n```", "~~~\n```\n{}\n~~~", "````\n```\n~~~\n{}\n````", "`\n\n{}", "\\{}", "[{}](https://a.b)"),
    *("- a\n\n  ```\n  {}\n  ```", "1. ```\n   {}\n   ```", "> ```\n> {}\n> ```", "| a |\n|-|\n| `\\|{}` |"),
]  # fmt: skip
READERS = {
    "Python-Markdown": lambda text: markdown.markdown(text, extensions=["extra"]),
    "CommonMark": MarkdownIt("commonmark").enable("table").render,
}


def hostile_entry(choose):
    def text():
        parts = (choose(AROUND).replace("{}", choose(PAYLOADS)) for _ in range(choose([1, 2, 3])))
        return choose(["\n", "\n\n", " "]).join(parts)

    fields = {"name": choose(PAYLOADS), "aliases": [choose(PAYLOADS)], "tags": [text()]}
    fields |= {key: text() for key in ("text", "summary", "school", "flavour", "notes")}
    return json.dumps(fields | {"options": [text()], "rows": {choose(PAYLOADS): text()}})


def assert_inert(markup, source):
    for element in lxml.html.fromstring(f"<div>{markup}</div>").iter():
        runs = element.tag == "script" and element.get("type") != "application/json"
        assert not (runs and (element.text or "").startswith("zap")), source
        for name, value in element.items():
            assert not (name.startswith("on") and "zap" in value), source
            assert not value.startswith("javascript:zap"), source


@pytest.fixture
def hostile(make_site):
    choose = random.Random(SEED).choice
    root = commit(make_site(SITE | {"content/g/spell/e0.yaml": "name: A\ntext: B"}), "Start")
    files = {f"content/g/spell/e{number}.yaml": hostile_entry(choose) for number in range(60)}
    errors = {error.place.path for error in load(write_files(root, files)).errors}
    assert len(errors) < len(files) / 2
    return commit(root, PAYLOADS[0], dict.fromkeys(errors))


def test_text_stays_text_in_every_output(hostile, build, cli, monkeypatch, tmp_path):
    catalog = load(hostile)
    for page in build(hostile).rglob("*.html"):
        assert_inert(page.read_text("utf-8").partition("<html")[2], page)

    for form in ("csv", "markdown"):
        assert cli("export", form, cwd=hostile).returncode == 0
    documents = [file.read_text("utf-8") for file in (hostile / "export").rglob("*.md")]
    assert not [each for each in documents if re.search(r"\{[{%#]", each)]
    documents.append(cli("diff", "HEAD~1", cwd=hostile).stdout)

    with (hostile / "export/csv/spell.csv").open(encoding="utf-8-sig", newline="") as file:
        assert not [cell for row in csv.reader(file) for cell in row if cell[:1] in tuple("=+-@\t")]
    exported = json.loads(cli("export", "json", cwd=hostile).stdout)["entries"]
    typed = {key: json.loads((hostile / e.path).read_text()) for key, e in catalog.entries.items()}
    assert {each["id"]: each["data"] for each in exported} == typed

    printed = letters("".join(text_of(pdf_of(catalog, "cards"))))
    assert all(letters(entry.name) in printed for entry in catalog.entries.values())

    broken = {f"content/g/spell/b{n}.yaml": f"```\n{each}\n::x" for n, each in enumerate(PAYLOADS)}
    broken["content/g/spell/b.yaml"] = json.dumps({"name": "B", "\n::x\n```\n" + PAYLOADS[0]: 1})
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    commands = cli("check", "--format", "github", cwd=write_files(hostile, broken)).stdout
    assert all(re.match("::(error|warning) |Checked", line) for line in commands.splitlines())
    documents.append((tmp_path / "summary.md").read_text("utf-8"))

    assert sum("<script>zap" in html.unescape(each) for each in documents) > 20
    for document in documents:
        for name, render in READERS.items():
            assert_inert(render(document), f"{name}:\n{document}")
