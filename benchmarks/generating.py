"""Seeded sites of any size: as YAML for Rulebinder, and as ready Markdown for its peers."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from PIL import Image, ImageChops

KINDS = ("feat", "weapon", "move", "poison", "component")
GAMES = ("alpha", "beta", "gamma", "delta")
_SYLLABLES = [a + b for a in "bdfghklmnprstv" for b in ("a", "e", "i", "o", "u", "ar", "en", "or")]
_STATS = {
    "feat": lambda dice: {"category": dice.choice(["Combat", "Magic", "Skill"])},
    "weapon": lambda dice: {"damage": f"{dice.randint(1, 3)}d6", "shots": dice.randint(1, 30)},
    "move": lambda dice: {"roll": "2d6 + edge", "outcomes": "{6-: Miss, 7-9: Hit, 10+: Great}"},
    "poison": lambda dice: {"onset": f"{dice.randint(1, 9)} minutes"},
    "component": lambda dice: {"power_drawn": dice.randint(1, 9), "space_used": dice.randint(1, 9)},
}


@dataclass(frozen=True)
class Made:
    id: str
    name: str
    stats: dict[str, object]
    words: list[str]
    links: list[tuple[str, str]]  # ids and names


def entries(count: int, games: Sequence[str] = GAMES) -> Iterator[Made]:
    dice = random.Random(1)
    words = list(
        dict.fromkeys("".join(dice.choices(_SYLLABLES, k=dice.randint(1, 3))) for _ in range(9000))
    )
    # As in real prose, a word's frequency falls with its rank.
    weights = list(accumulate(1 / rank for rank in range(1, len(words) + 1)))
    names: dict[str, None] = {}
    while len(names) < count:
        names[" ".join(dice.sample(words, 2)).title()] = None
    placed = [
        (f"{games[n % len(games)]}/{KINDS[n % len(KINDS)]}/{name.lower().replace(' ', '-')}", name)
        for n, name in enumerate(names)
    ]
    by_game = [placed[n :: len(games)] for n in range(len(games))]
    for n, (entry_id, name) in enumerate(placed):
        own = random.Random(n)
        stats = _STATS[KINDS[n % len(KINDS)]](own)
        text = [*own.choices(words, cum_weights=weights, k=75), f"{own.randint(1, 4)}d6+{n % 5}"]
        yield Made(entry_id, name, stats, text, own.sample(by_game[n % len(games)], 4))


def _text(made: Made, link: str) -> str:
    words = list(made.words)
    for place, (entry_id, name) in enumerate(made.links):
        words.insert(10 + place * 15, link.format(id=entry_id, name=name))
    return " ".join(words) + "."


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def write_rulebinder_site(root: Path, count: int, games: Sequence[str] = GAMES) -> Path:
    _write(
        root / "mkdocs.yml",
        "site_name: Benchmark\ntheme: {name: material}\nplugins:\n  - rulebinder\n"
        "  - macros: {modules: [rulebinder.site.pluglet]}\n",
    )
    _write(root / "docs/index.md", "# Benchmark\n")
    for game in games:
        values = "values:\n  edge: {name: Edge, default: 0}\n"
        _write(root / f"content/{game}/game.yaml", f"name: {game.title()}\n{values}")
    for made in entries(count, games):
        stats = "".join(f"{key}: {value}\n" for key, value in made.stats.items())
        text = f"name: {made.name}\n{stats}text: |\n  {_text(made, '[[{name}]]')}\n"
        _write(root / f"content/{made.id}.yaml", text)
    return root


def write_layered_site(root: Path, count: int) -> Path:
    """One game over a base, which changes one entry in twenty."""
    write_rulebinder_site(root, count, GAMES[:1])
    (root / "content").rename(root / "bases")
    _write(root / "content/layer/game.yaml", f"name: Layer\nextends: {GAMES[0]}\n")
    for made in list(entries(count, GAMES[:1]))[::21]:
        path = made.id.replace(GAMES[0], "layer", 1)
        _write(root / f"content/{path}.yaml", "why: It was too weak.\nappend: Add 1 to it.\n")
    return root


def write_table_site(root: Path, rows: int) -> Path:
    write_rulebinder_site(root, 0, GAMES[:1])
    lines = "".join(f"  - {' '.join(made.words[:12])}.\n" for made in entries(rows))
    _write(root / f"content/{GAMES[0]}/table/long.yaml", f"name: Long\nrows:\n{lines}")
    return root


def write_picture_site(root: Path, count: int) -> Path:
    """Each entry has a photo of 12 megapixels and about 2 MB."""
    write_rulebinder_site(root, count, GAMES[:1])
    dice = random.Random(1)
    shapes, grain = (
        Image.frombytes("RGB", (4 * n, 3 * n), dice.randbytes(36 * n * n)) for n in (20, 200)
    )
    photo = Image.blend(
        *(each.resize((4000, 3000), Image.Resampling.BICUBIC) for each in (shapes, grain)), 0.3
    )
    for number, file in enumerate(sorted(root.glob("content/*/*/*.yaml"))):
        ImageChops.offset(photo, 7 * number).save(file.with_suffix(".jpg"), quality=85)
        _write(file, f"{file.read_text('utf-8')}\n  ![A photo]({file.stem}.jpg)\n")
    return root


def write_markdown_site(root: Path, count: int) -> Path:
    _write(
        root / "mkdocs.yml",
        "site_name: Benchmark\ntheme: {name: material}\nnav: [index.md]\n"
        "validation: {nav: {omitted_files: ignore}}\n",
    )
    _write(root / "docs/index.md", "# Benchmark\n")
    for made in entries(count):
        rows = "".join(f"| {key} | {value} |\n" for key, value in made.stats.items())
        text = _text(made, "[{name}](../../{id}.md)")
        _write(
            root / f"docs/{made.id}.md",
            f"# {made.name}\n\n| Stat | Value |\n|---|---|\n{rows}\n{text}\n",
        )
    return root
