"""Random sheets and documents: every cell and word reaches its entry, and readers see it."""

import json
import os
import re
from itertools import count
from random import Random

import pytest
import yaml
from support.importing import as_csv, as_json, as_ods, as_xlsx

from rulebinder.content import load
from rulebinder.content.spreadsheet_cells import cell_text
from rulebinder.content.yaml.reader import read_yaml
from rulebinder.importing.writing.editing import edited
from rulebinder.importing.writing.yaml_text import file_text
from rulebinder.render.entry.renderer import Renderer

FIRST = int(os.environ.get("RB_SEED", 0))
SEEDS = range(FIRST, FIRST + int(os.environ.get("RB_SEEDS", 24)))
HEADINGS = "Level|Damage|Range|Weight|Ritual|Classes|Skills|Actions|Notes|Roll|Uses|Cost|Cost|Größe|#|Description|Requires|Aliases|STR|DEX|CON"
# Each of these must come back character for character.
EXACT = "3|-2|0|010|1/2|3-6|1:30|1e3|0.25|1d6|2d8 fire|1d0|d%|—|n/a|null|~|=A1|@x|#1|a: b|*|{x}|50%|'|\"|\\|é|火"
SIGNS = ["", "", "", *"*_`[]<>#|&!~{}():;,.\\-+=\"'", "[[", "]]", "**", "![", "](", "[^", "```", "\n", "\n\n", "\n- ", "\n3. ", "\n> ", "\n    ", "\t", "\n---\n", "\n| "]  # fmt: skip
# Readers of the source do not see these either.
ADDRESS = re.compile(r"\[\[[^\[\]|\n]*\|(?=[^\[\]\n]*\]\])|\]\(\s*[^()\s]*\s*\)")
MARKED = re.compile(r"w\d+x")


class Typist:
    def __init__(self, seed):
        self.random, self.numbers = Random(seed), count()

    def word(self):
        return f"w{next(self.numbers)}x"

    def words(self, most=8):
        choose = self.random.choice
        size = self.random.randint(1, most)
        return "".join(self.word() + choose(["", " ", " "]) + choose(SIGNS) + choose([" ", " ", ""]) for _ in range(size))  # fmt: skip

    def column(self, rows):
        sorts = [
            lambda: str(self.random.randint(0, 30)),
            lambda: self.random.choice(EXACT.split("|")),
            lambda: ", ".join(self.word() for _ in range(self.random.randint(1, 3))),
            lambda: f"{self.word()} +2",
            lambda: f"Bite. {self.words()}\n\nClaw. {self.words()}",
            self.words,
            lambda: "",
        ]
        usual = self.random.choice(sorts)
        return [
            (usual if self.random.random() < 0.8 else self.random.choice(sorts))()
            for _ in range(rows)
        ]

    def block(self):
        words, choose = self.words, self.random.choice
        return choose(
            [
                lambda: (
                    f"{'#' * self.random.randint(1, 4)} {choose([self.word(), self.word(), 'Again'])}"
                ),
                lambda: (
                    f"{'#' * self.random.randint(2, 3)} {self.word()} {choose(SIGNS[:26])} {self.word()}"
                ),
                lambda: f"**{choose(['Range', 'Cost'])}:** {self.word()}\n**Time:** {self.word()}",
                lambda: (
                    f"| d4 | {self.word()} |\n|---|---|\n| 1-2 | {self.word()} |\n| {choose('34')}-4 | {self.word()} |"
                ),
                lambda: f"- {words(3)}\n- {words(3)}",
                lambda: f"[{self.word()}](#again) [[{self.word()}]] ![{self.word()}](gone.png)",
                lambda: f"<div><b>{self.word()}</b></div> <!-- {self.word()} -->",
                lambda: f"> [!note] {self.word()}\n> {self.word()}",
                words,
                words,
            ]
        )()


def page_of(site, entry):
    return str(Renderer(site.catalog).entry(entry, "/"))


def run(site, files, *flags):
    """Warnings about text that is meant to be odd are no fault here."""
    assert site.run(files, *flags) == 0, site.report
    site.catalog = load(site.root)
    assert not site.catalog.errors


@pytest.mark.parametrize("seed", SEEDS)
def test_no_cell_is_lost(site, seed):
    typist = Typist(seed)
    headings = typist.random.sample(HEADINGS.split("|"), 8)
    ending, save = [("csv", as_csv), ("json", as_json), ("xlsx", as_xlsx), ("ods", as_ods)][
        seed % 4
    ]
    headings = list(dict.fromkeys(headings)) if ending == "json" else headings
    names = [f"N{number}" for number in range(8)]
    rows = [
        ["Name", *headings],
        *map(list, zip(names, *(typist.column(8) for _ in headings), strict=True)),
    ]
    kind = typist.random.choice(["spell", "weapon", "creature", "relic"])
    files = {f"list.{ending}": save(rows if ending in ("csv", "json") else {"List": rows})}
    run(site, files, "--kind", kind)
    for name, *cells in rows[1:]:
        entry = site.catalog.entries[f"g/{kind}/{name.lower()}"]
        data, page = site.catalog.written(entry), page_of(site, entry)
        values = [cell_text(part) for each in data.values() for part in leaves(each)]
        for heading, cell in zip(headings, cells, strict=True):
            if cell in EXACT.split("|") or cell.isdigit():
                is_a_flag = heading == "Ritual" and cell in "01"
                assert is_a_flag or cell in values, (heading, cell, data)
            for word in MARKED.findall(ADDRESS.sub("", cell)):
                assert word in (str(data) if heading == "Aliases" else page.lower()), (cell, data)
    before = site.snapshot()
    run(site, files)
    assert site.snapshot() == before, site.report


def leaves(value):
    parts = value.values() if isinstance(value, dict) else value
    return (
        [leaf for part in parts for leaf in leaves(part)]
        if isinstance(value, dict | list)
        else [value]
    )


@pytest.mark.parametrize("seed", SEEDS)
def test_no_word_of_a_document_is_lost(site, seed):
    typist = Typist(seed)
    text = "\n\n".join(typist.block() for _ in range(30))
    run(site, {"rules.md": text})
    game = site.catalog.games["g"]
    pages = [entry.name + page_of(site, entry) for entry in game.entries]
    held = [path.read_text("utf-8") for path in site.root.glob("held-back/g/*")]
    seen = set(MARKED.findall(" ".join([*pages, *held, json.dumps(site.catalog.written(game))])))
    assert set(MARKED.findall(ADDRESS.sub("", text))) - seen == set()
    before = site.snapshot()
    run(site, {"rules.md": text})
    assert site.snapshot() == before, site.report


def random_value(typist, depth=0):
    random = typist.random
    sort = random.randint(0, 3 if depth < 3 else 1)
    if sort < 2:
        text = random.choice([*EXACT.split("|"), "No", "- a"]) if sort else typist.words(12)
        return re.sub(r"(?m)^\s+$", "", text).strip()
    parts = [random_value(typist, depth + 1) for _ in range(random.randint(1, 3))]
    return (
        parts
        if sort == 2
        else {random.choice([typist.word(), "text", "1-3", "a: b"]): p for p in parts}
    )


def changed(typist, value):
    random = typist.random
    if isinstance(value, str) or random.random() < 0.1:
        return random_value(typist, 2) if random.random() < 0.3 else value
    pairs = [
        (k, changed(typist, v))
        for k, v in (value.items() if isinstance(value, dict) else enumerate(value))
    ]
    pairs = [pair for pair in pairs if random.random() < 0.85]
    if not pairs or random.random() < 0.3:
        pairs.insert(random.randint(0, len(pairs)), (typist.word(), random_value(typist, 2)))
    return dict(pairs) if isinstance(value, dict) else [part for _, part in pairs]


def as_read(value):
    if isinstance(value, dict):
        return {str(key): as_read(part) for key, part in value.items()}
    return list(map(as_read, value)) if isinstance(value, list) else str(value).strip()


@pytest.mark.parametrize("seed", SEEDS)
def test_written_and_edited_yaml_reads_back_in_another_parser(seed):
    typist = Typist(seed)
    for _ in range(10):
        old = {f"field{number}": random_value(typist) for number in range(5)}
        text = re.sub(r"(?m)^(?=field)", "# kept\n", file_text(old))
        assert as_read(yaml.safe_load(text)) == old
        document = read_yaml(text, "x.yaml")[0]
        new = {key: changed(typist, value) for key, value in old.items()}
        text = edited(document, old, new)
        assert as_read(yaml.safe_load(text)) == new
        assert text.count("# kept") == 5
