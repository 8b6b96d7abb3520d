"""Importing 3,000 rows, beside `check` on the site that this makes."""

import random
import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from support.importing import as_csv, as_xlsx
from support.sites import BARE_SITE, write_files

from benchmarks.measuring import Cost, Report, run, run_clean

ROWS = 3_000
RUNS = 3
MOST = 1.5
WORDS = "the a target creature within range takes damage until your next turn and must save or fall"


def spells(count: int) -> list[list[object]]:
    chance = random.Random(1)
    header = "Name,Level,School,Classes,Range,Ritual,Damage,Rarity,Weight,Description".split(",")  # noqa: SIM905

    def row(number: int) -> list[object]:
        text = " ".join(chance.choices(WORDS.split(), k=80)).capitalize()
        return [
            *(f"Spell {number}", chance.randint(0, 9), chance.choice(["Fire", "Frost", "Storm"])),
            ", ".join(chance.sample(["Bard", "Cleric", "Druid", "Wizard"], 2)),
            *(f"{chance.randint(1, 12) * 10} feet", chance.choice(["Yes", "No"])),
            *(f"{chance.randint(1, 9)}d6 fire", chance.choice(["Common", "Rare"])),
            *(chance.randint(1, 99) / 4, f"{text}.\n\nSee [[Spell {chance.randrange(count)}]]."),
        ]

    return [[*header], *map(row, range(count))]


def turn(folder: Path, file: Path) -> dict[str, Cost]:
    root = write_files(folder, BARE_SITE)
    (root / "content").mkdir()
    words = "rulebinder", "import", str(file), "--game", "g"
    return {
        "first": run(root, *words),
        "check": run_clean(root, "rulebinder", "check"),
        "again": run(root, *words),
    }


def main() -> bool:
    report, rows = Report(), spells(ROWS)
    files = {"spells.csv": as_csv(rows), "spells.xlsx": as_xlsx({"Spells": rows})}
    with TemporaryDirectory() as scratch:
        folder = write_files(Path(scratch), files | {"many/spells.csv": as_csv(spells(3 * ROWS))})
        first = {}
        for name in files:
            turns = [turn(folder / f"{name}-{number}", folder / name) for number in range(RUNS)]
            cpu = {key: statistics.median(each[key].cpu for each in turns) for key in turns[0]}
            first[name] = cpu["first"]
            report.row(f"Import of {ROWS:,} rows, {name}", cpu["first"], "CPU s")
            report.row(
                f"  against check ({cpu['check']:.1f} CPU s)",
                cpu["first"] / cpu["check"],
                "×",
                MOST,
            )
            report.row("  a second import against check", cpu["again"] / cpu["check"], "×", MOST)
        many = turn(folder / "thrice", folder / "many/spells.csv")["first"]
        report.row("Three times the rows", many.cpu / first["spells.csv"], "×", 3.5)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
