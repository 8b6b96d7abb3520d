"""The blank sheet: every field of a game's builder, to fill in with a pencil."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby

from rulebinder.model import Game
from rulebinder.play.blocks import Line, Result
from rulebinder.play.builder import running
from rulebinder.play.builder.sheet import Section
from rulebinder.play.builder.trackers import MOST_BOXES
from rulebinder.play.counters import Tracker
from rulebinder.play.errors import ProcedureError
from rulebinder.play.inputs import Input
from rulebinder.printing.flow import Json
from rulebinder.printing.manuscript import Manuscript
from rulebinder.printing.parts import game_name, short
from rulebinder.printing.selection import Selection
from rulebinder.printing.settings import Options, PrintError
from rulebinder.render.colours import game_colour
from rulebinder.render.entry.rulesets import browser_ruleset

_LINES = 5  # for a list that the rules do not limit
_MOST_LINES = 12
_MOST_TICKED = 6  # choices that are printed, to tick one
_LONGEST_HINT = 80
_UNSIZED_BOXES = 6  # where a tracker's size depends on the character

Words = Callable[[str], str]


def sheet(script: Manuscript, selection: Selection, options: Options) -> Json:
    games = [game for game in selection.games if game.has_builder]
    if selection.picked or not games:
        having = [game.id for game in script.catalog.games.values() if game.has_builder]
        remedy = (
            f"Name {' or '.join(having)}."
            if having
            else 'Make one with "rulebinder new GAME builder".'
        )
        raise PrintError(f"a sheet is of a whole game that has a builder. {remedy}")
    return {"games": [_of_game(script, game) for game in games]}


def _of_game(script: Manuscript, game: Game) -> Json:
    ruleset = browser_ruleset(script.renderer.scope(game, ""))
    source = script.catalog.sources[game.id].sheet
    words: Words = partial(script.words, path=source.file.path if source else game.path)
    try:
        blank = running.evaluate(ruleset, {}, is_blank_form=True).sheet
    except ProcedureError as error:
        raise PrintError(f"the builder of {game.name} does not work: {error}") from error
    seen: set[str] = set()
    sections = [
        {"title": short(words(section.title)), "parts": parts}
        for section in blank.sections
        if (parts := list(_parts(section, seen, words)))
    ]
    if blank.trackers:
        sections.append(
            {"title": "In play", "parts": [_tracker(each, words) for each in blank.trackers]}
        )
    return {
        "name": game_name(script, game),
        "colour": game_colour(game),
        "url": script.settings.address(f"{game.url}builder/"),
        "sections": sections,
    }


def _parts(section: Section, seen: set[str], words: Words) -> Iterator[Json]:
    """On paper, a score and its total are one box. `seen` grows, as a field is printed once."""
    results = [each for each in section.blocks if isinstance(each, Result)]
    labels = {each.label for each in results}
    fresh = [item for item in section.inputs if item.key not in seen and item.label not in labels]
    seen.update(item.key for item in fresh)
    for is_ticks, run in groupby(fresh, lambda item: item.kind == "toggle"):
        if is_ticks:
            yield {"is": "ticks", "label": "", "options": [short(words(e.label)) for e in run]}
        else:
            yield from (_field(item, section.title, words) for item in run)
    for each in results:
        is_told = (
            (each.value == "" or each in section.guides)
            and each.label != each.detail
            and len(each.detail) <= _LONGEST_HINT
        )
        yield {"is": "box", "label": short(words(each.label)), "hint": words(each.detail) * is_told}
    notes = (each.text for each in section.guides if isinstance(each, Line))
    yield from ({"is": "note", "label": words(text)} for text in notes)


def _field(item: Input, heading: str, words: Words) -> Json:
    label, lines = short(words(item.label)), min(item.room or _LINES, _MOST_LINES)
    options = [short(words(text)) for _, text in item.choices]
    is_a_score = all(isinstance(value, int) for value, _ in item.choices)
    if item.kind in ("rows", "entries") and item.label == heading:
        label = ""
    if item.kind == "rows":
        columns = [
            {"label": short(words(e.label)), "is-wide": e.kind != "number"} for e in item.columns
        ]
        return {"is": "table", "label": label, "columns": columns, "lines": lines}
    if item.kind == "number" or (item.kind == "choice" and is_a_score):
        return {"is": "box", "label": label, "hint": ""}
    if item.kind == "choice" and len(options) <= _MOST_TICKED:
        return {"is": "ticks", "label": label, "options": options}
    return {"is": "lines", "label": label, "lines": lines if item.kind == "entries" else 1}


def _tracker(tracker: Tracker, words: Words) -> Json:
    size = tracker.maximum or _UNSIZED_BOXES
    is_drawn = tracker.shape != "counter" and size <= MOST_BOXES
    return {
        "is": tracker.shape if is_drawn else "counter",
        "label": short(words(tracker.label)),
        "hint": words(tracker.per and f"per {tracker.per}"),
        "size": size,
        "is-sized": bool(tracker.maximum),
        "is-open": tracker.maximum is None,
    }
