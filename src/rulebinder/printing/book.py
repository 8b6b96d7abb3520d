"""The book: chapters in order of play, and at the back its terms, notes and index."""

from collections.abc import Sequence

from rulebinder.model import Entry, Game
from rulebinder.model.names import fold
from rulebinder.play.rollers import rollers
from rulebinder.play.words import formulas
from rulebinder.printing import passages as p
from rulebinder.printing.flow import COLUMN, Json
from rulebinder.printing.manuscript import ALIASES, NOTES, Manuscript
from rulebinder.printing.parts import credits_of, entry_part, game_name, games_of, short
from rulebinder.printing.pictures import COVER
from rulebinder.printing.selection import Selection, allowed
from rulebinder.printing.settings import Options
from rulebinder.printing.tables import Page
from rulebinder.render.colours import game_colour

_PAGE = Page(width=70, lines=50)
_FEWEST_TO_A_PAGE = 6  # entries; where chapters average fewer, a page for each would be near empty
_LINES_IN_TWO_COLUMNS = 110  # of the contents


def book(script: Manuscript, selection: Selection, options: Options) -> Json:
    entries = selection.entries
    paged = {entry.id for entry in entries}
    games = games_of(script, entries)
    noted = {} if options.notes else {e: said for e in entries if (said := script.notes(e))}
    without = ALIASES if options.notes else ALIASES | NOTES  # the index has the aliases
    first_with_odds: dict[p.Box, Entry] = {}

    def prose(game: Game, text: str) -> list[Json]:
        return script.flow(game, paged).nodes(script.prose(game, text), COLUMN)

    def once(entry: Entry, passage: p.Passage) -> p.Passage:
        """A game's moves mostly share one table of odds, so later ones point to the first."""
        if not (isinstance(passage, p.Box) and passage.role == "odds"):
            return passage
        first = first_with_odds.setdefault(passage, entry)
        if first is entry:
            return passage
        link = p.Span(script.words(first.name, first.path), entry=first.id)
        return p.Paragraph((p.Span("Odds as for "), link, p.Span(".")), "aside")

    def printed(entry: Entry) -> Json:
        passages = [once(entry, passage) for passage in script.entry(entry, without)]
        part = entry_part(script, entry, passages, COLUMN, paged, _PAGE)
        return part | {"noted": entry in noted}

    sections: list[Json] = []
    notes: list[Json] = []

    def about(at: int, game: Game) -> Json:
        """Also adds the game's sections and notes to those lists."""
        whole = all(entry.id in paged for entry in allowed(game.entries))
        chosen = [(each, [e for e in each.entries if e.id in paged]) for each in game.contents]
        chosen = [(chapter, own) for chapter, own in chosen if own]
        sections.append({"type": "opening", "id": f"game {at}", "game": at, "items": [{}]})
        sections.extend(
            {"type": "chapter", "id": f"chapter {at} {number}", "game": at, "number": number}
            | {"name": short(script.words(chapter.name, game.path))}
            | {"text": prose(game, chapter.text), "items": list(map(printed, own))}
            for number, (chapter, own) in enumerate(chosen, 1)
        )
        own = [entry for _, each in chosen for entry in each]
        terms = script.flow(game).nodes(_terms(script, game, own), COLUMN)
        its_notes = [{"colour": game_colour(game), "body": terms}] if terms else []
        its_notes += [entry_part(script, e, noted[e], COLUMN, paged) for e in own if e in noted]
        name = game_name(script, game)
        notes.extend(_led_by("heading", name if len(games) > 1 else "", its_notes))
        return {
            "name": name,
            "colour": game_colour(game),
            "whole": whole,
            "runs-on": not whole or len(own) < _FEWEST_TO_A_PAGE * len(chosen),
            "summary": prose(game, game.summary),
            "text": script.flow(game, paged).nodes(
                script.introduction(game) if whole else (), COLUMN
            ),
            "credits": script.flow(game).nodes(credits_of(script, game), COLUMN),
        }

    abouts = [about(at, game) for at, game in enumerate(games)]
    if notes:
        has_terms = any("id" not in each for each in notes)
        name = "Terms" if not noted else "Terms and notes" if has_terms else "Editor’s notes"
        sections.append({"type": "notes", "name": name, "has-notes": bool(noted), "items": notes})
    sections.append({"type": "index", "name": "Index", "items": _index(script, entries)})
    front = [{"type": "front", "items": [{}]}, _contents(abouts, sections)]
    first, *others = games
    cover = script.picture(first.cover, first.path, COVER) if first.cover and not others else ""
    return {"cover": cover, "games": abouts, "sections": [*front, *sections]}


def _led_by(key: str, label: str, items: list[Json]) -> list[Json]:
    """Only the first has the label."""
    return [item | {key: "" if at else label} for at, item in enumerate(items)]


def _contents(games: list[Json], sections: list[Json]) -> Json:
    chapter_level = 2 if len(games) > 1 else 1
    lines: list[tuple[int, str, str]] = []
    for section in sections:
        if section["type"] == "chapter":
            lines.append((chapter_level, section["name"], section["id"]))
            lines += ((chapter_level + 1, each["name"], each["id"]) for each in section["items"])
        elif section["type"] != "opening":
            lines.append((1, section["name"], section["type"]))
        elif len(games) > 1:
            lines.append((1, games[section["game"]]["name"], section["id"]))
    length = sum(len(each["items"]) + 2 for each in sections if each["type"] == "chapter")
    items = [{"level": level, "name": name, "id": key} for level, name, key in lines]
    return {"type": "contents", "is-long": length > _LINES_IN_TWO_COLUMNS, "items": items}


def _terms(script: Manuscript, game: Game, entries: Sequence[Entry]) -> list[p.Passage]:
    """The game's formulas that a roll names with no label to explain them."""
    workings = {
        script.words(label, game.path): script.words(words, game.path)
        for entry in entries
        for roller in rollers(script.catalog.rule(entry))
        if roller.roll.shown and roller.roll.label == ""
        for label, words in formulas(roller.rolled_names, roller.names())
    }
    return [
        p.Paragraph((*p.styled((p.Span(f"{label}: "),), "strong"), p.Span(f"{words}.")))
        for label, words in sorted(workings.items())
    ]


def _index(script: Manuscript, entries: Sequence[Entry]) -> list[Json]:
    """Names and aliases by initial. A name used twice says which is which."""
    several_games = len({entry.game for entry in entries}) > 1
    terms: dict[str, dict[Entry, str]] = {}
    for entry in entries:
        for name in (entry.name, *entry.aliases):
            terms.setdefault(fold(name) or name, {}).setdefault(entry, name)
    letters: dict[str, list[Json]] = {}
    for key, names in sorted(terms.items()):
        initial = key[0].upper() if key[0].isascii() and key[0].isalpha() else "#"
        for entry, name in names.items():
            game = script.catalog.games[entry.game]
            which = game.name if several_games else script.catalog.kind(entry).title.lower()
            line = {
                "name": short(script.words(name, entry.path)),
                "which": script.words(which, game.path) if len(names) > 1 else "",
                "alias": name != entry.name,
                "entry": entry.id,
            }
            letters.setdefault(initial, []).append(line)
    return [
        line for letter in sorted(letters) for line in _led_by("letter", letter, letters[letter])
    ]
