"""Makes a site's downloads, two at a time, and none that an earlier build has made."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field, replace

from rulebinder.caching import store
from rulebinder.caching.code import code_key
from rulebinder.caching.results import keep, recall
from rulebinder.content import Catalog
from rulebinder.model import Game, Place, Problem
from rulebinder.printing.downloads import wanted
from rulebinder.printing.edition import edition
from rulebinder.printing.fonts import load_fonts
from rulebinder.printing.manuscript import Manuscript
from rulebinder.printing.products import prepare
from rulebinder.printing.selection import Selection
from rulebinder.printing.settings import CONFIG, Options, PrintError, PrintSettings
from rulebinder.printing.typeset import Job, make_pdf
from rulebinder.printing.workers.requests import AT_ONCE

Write = Callable[[str, bytes], None]  # an address from the site's root, and the file's content


@dataclass
class _Order:
    """One game's PDFs."""

    game: Game
    key: str  # of all that decides them
    jobs: dict[str, str] = field(default_factory=dict)  # each one's own key, by its address
    warnings: list[Problem] = field(default_factory=list)
    failures: list[Problem] = field(default_factory=list)
    tasks: list[Future[None]] = field(default_factory=list)


def write_downloads(
    catalog: Catalog, write: Write, settings: PrintSettings, only: str = ""
) -> list[Problem]:
    """Writes every download, or `only` the one at that URL. Any fault is a warning."""
    problems = set()
    try:
        fonts = load_fonts(settings.fonts)
    except PrintError as error:
        problems.add(Problem(Place(CONFIG), str(error), severity="warning"))
        settings, fonts = replace(settings, fonts=()), load_fonts(())
    pool, orders = ThreadPoolExecutor(AT_ONCE), []
    try:
        for game in catalog.games.values():
            key = "" if only else _key(catalog, game, repr((settings, fonts.digest)))
            order = _Order(game, key)
            orders.append(order)
            if not (key and _reprint(order, write)):
                order.tasks += (
                    pool.submit(_make, order, jobs, write)
                    for jobs in _prepared(order, catalog, settings, only)
                )
        for order in orders:
            for task in order.tasks:
                task.result()
            is_made = order.tasks and not order.failures
            if order.key and is_made and catalog.fingerprints.still_hold():
                keep(order.key, (order.jobs, order.warnings))
            problems.update(order.warnings, order.failures)
    finally:
        pool.shutdown(cancel_futures=True)
    return sorted(problems)


def _key(catalog: Catalog, game: Game, settings: str) -> str:
    """It spares drawing every entry only to find that each job is the same as before."""
    # A handout compares the game with its bases.
    rules = catalog.fingerprints.of_site() if game.bases else catalog.fingerprints.of(game)
    paths = sorted({*catalog.image_paths(), *filter(None, [game.cover])})
    images = (catalog.fingerprints.of_image(path) for path in paths)
    commit = edition(catalog.root, Selection((game,)))
    return store.key_of("pdfs", code_key(), settings, catalog.audience, rules, commit, *images)


def _reprint(order: _Order, write: Write) -> bool:
    """False if the cache lacks any of them."""
    if not (last := recall(order.key)):
        return False
    jobs, warnings = last
    for url, key in jobs.items():
        if not (pdf := store.read(key)):
            return False
        write(url, pdf)
    order.warnings = warnings
    return True


def _prepared(
    order: _Order, catalog: Catalog, settings: PrintSettings, only: str
) -> Iterator[dict[str, Job]]:
    """Jobs by their addresses, in groups that must be done in turn."""
    script = Manuscript(catalog, settings)
    # A deck takes longest, and should not be left to run alone at the end.
    for product, every in sorted(wanted(order.game).items(), key=lambda pair: pair[0] != "cards"):
        urls = {paper: url for paper, url in every.items() if only in ("", url)}
        if not urls:
            continue
        try:
            job = prepare(product, script, Selection((order.game,)), Options())
        except (PrintError, OSError) as error:
            order.failures += (_left_out(order.game, url, error) for url in urls.values())
            continue
        jobs = {url: replace(job, paper=paper) for paper, url in urls.items()}
        # One deck is made from the other.
        yield from [jobs] if product == "cards" else ({url: each} for url, each in jobs.items())
    order.warnings = script.problems


def _make(order: _Order, jobs: dict[str, Job], write: Write) -> None:
    for url, job in jobs.items():
        try:
            write(url, make_pdf(job))
            order.jobs[url] = job.key
        except (PrintError, OSError) as error:
            order.failures.append(_left_out(order.game, url, error))


def _left_out(game: Game, url: str, error: Exception) -> Problem:
    return Problem(Place(game.path), f"{url} is left out: {error}", severity="warning")
