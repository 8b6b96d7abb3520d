"""What a player waits for on a sheet in Chromium, with few entries to choose from and many."""

import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, sync_playwright
from support import chromium
from support.browsing import save_build, settle
from support.server import Server
from support.sites import BARE_SITE, build_site, write_files

from benchmarks.measuring import Report

FEW, MANY, CHOSEN, MOVES, RUNS = 20, 500, 12, 12, 15
STATS = ("might", "grace", "grit", "wits", "sense", "charm")
GAME = "name: Game\nvalues:\n  level: {default: 1}\n" + "".join(
    f"  {stat}: {{default: 10}}\n  {stat}_bonus: {{formula: ({stat} - 10) / 2}}\n" for stat in STATS
)
SHEET = f"""
values:
  power: {{formula: level + wits_bonus + sum(spells.level)}}
sections:
  - name: Who you are
    ask: [level]
    choose: {{calling: {{kind: class}}}}
  - name: Scores
    ask: [{", ".join(STATS)}]
    points: 70
    show: [power, {", ".join(f"{stat}_bonus" for stat in STATS)}]
  - name: Magic
    choose:
      spells:
        kind: spell
        count: 4 + 2 * level
        only: [spells.classes has calling, spells.level <= level]
trackers:
  mana: {{max: power, per: rest}}
rolls: [move, {{of: spells, spends: {{mana: spells.level}}}}]
"""
# Each gives the milliseconds from the player's act to the frame that shows its result.
CHANGE = """(level) => new Promise((done) => {
  const [start, box] = [performance.now(), document.querySelector("[name=level]")];
  const figure = () => document.querySelector("[data-result=power] strong").textContent;
  const before = figure();
  const look = () => (figure() === before ? requestAnimationFrame(look) : setTimeout(() => done(performance.now() - start)));
  box.value = level;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  look();
})"""
OPEN = """() => new Promise((done) => {
  const start = performance.now();
  const look = () => (document.querySelector(".rb-picker li") ? setTimeout(() => done(performance.now() - start)) : requestAnimationFrame(look));
  document.querySelector("[data-choose=spells]").click();
  look();
})"""


def files_of(spells: int) -> dict[str, str]:
    files = {"game.yaml": GAME, "builder.yaml": SHEET, "class/mage.yaml": "name: Mage\n"}
    for n in range(spells):
        classes = "[Mage]" if n < CHOSEN or n % 2 else "[Priest]"
        text = f"name: Spell {n}\nlevel: {n % 9 + 1}\nclasses: {classes}\ntext: It deals 1d6.\n"
        files[f"spell/spell-{n}.yaml"] = text
    for n in range(MOVES):
        files[f"move/move-{n}.yaml"] = f"name: Move {n}\nroll: 1d20 + {STATS[n % 6]}_bonus\n"
    return BARE_SITE | {f"content/game/{path}": text for path, text in files.items()}


def waits(browser: Browser, folder: Path, spells: int) -> tuple[float, float]:
    url = Server(build_site(write_files(folder, files_of(spells)))).url
    page = browser.new_page(service_workers="block", viewport={"width": 390, "height": 844})
    page.goto(f"{url}credits/")
    chosen = [f"game/spell/spell-{n}" for n in range(CHOSEN)]
    save_build(page, "game", "Ash", {"level": 9, "calling": "game/class/mage", "spells": chosen})
    page.goto(f"{url}game/builder/")
    page.get_by_role("button", name="Remove Spell 1", exact=True).wait_for()
    settle(page)
    change = statistics.median(page.evaluate(CHANGE, 10 + run) for run in range(RUNS))
    opening = page.evaluate(OPEN)
    page.close()
    return change, opening


def main() -> bool:
    report = Report()
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        few, many = (waits(browser, Path(name, str(size)), size) for size in (FEW, MANY))
    report.row(f"A change to a sheet, with {MANY} entries to choose from", many[0], "ms", 100)
    report.row(f"That, against {FEW} entries ({few[0]:.0f} ms)", many[0] / few[0], "×")
    report.row(f"Opening the choice of {MANY}, for the first time", many[1], "ms")
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
