"""Every way in which a game differs from its bases: one page, which also prints as a handout."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from rulebinder.content.addresses import HOUSE_RULES
from rulebinder.content.wording import counted, series
from rulebinder.history.house_rules import Difference
from rulebinder.model import Entry, Game
from rulebinder.render.entry.house_rule import in_plain_words, maker_of
from rulebinder.render.entry.renderer import Renderer
from rulebinder.render.entry.stamps import GM_ONLY, MARKS, stamps_of
from rulebinder.render.pages.lists import summary_cell
from rulebinder.render.pages.page import Menu, Page, root_of
from rulebinder.render.templating import render

TITLE = "House rules"
_MOST_REMOVED = 2  # lines; a replacement that has lost more is easier to read afresh
_MOST_IN_FULL = 12  # new entries; more would bury the rest, so each gets its summary


@dataclass(frozen=True)
class Item:
    entry: Entry | None  # None for what concerns the whole game
    kind: str
    body: Markup
    is_whole: bool = False  # whether the entry itself is to be shown, in place of `body`


@dataclass(frozen=True)
class Section:
    title: str
    items: list[Item]


def house_rules_page(renderer: Renderer, game: Game, handouts: Menu) -> Page:
    url = f"{game.url}{HOUSE_RULES}/"
    scope, lead = renderer.scope(game, root_of(url), 2), lead_of(game)
    found = sections(renderer, game, scope.root)
    body = render("house_rules.html", scope=scope, lead=lead, sections=found, handouts=handouts)
    return Page(url, TITLE, body, game.id, lead)


def lead_of(game: Game) -> str:
    bases = series(base.name for base in game.bases if not base.is_layer)
    marks = [entry.standing.mark for entry in game.entries]
    counts = [f"{marks.count(mark):,} {mark.lower()}" for mark in MARKS if mark in marks]
    total = counted(len(marks), "entry", "entries")
    tally = f" Of {total}: {series(counts)}." if counts else ""
    return f"{game.name} plays by the rules of {bases}, except as this page says.{tally}"


def sections(renderer: Renderer, game: Game, root: str) -> list[Section]:
    entries = [entry for chapter in game.contents for entry in chapter.entries]
    marked = {mark: [e for e in entries if e.standing.mark == mark] for mark in ("", *MARKS)}
    in_full = len(marked["New"]) <= _MOST_IN_FULL

    def item(entry: Entry) -> Item:
        scope, mark = renderer.scope(entry, root, 3), entry.standing.mark
        secret = GM_ONLY if GM_ONLY in stamps_of(renderer.catalog, entry) else ""
        kind = filter(None, (renderer.catalog.kind(entry).title, maker_of(game, entry), secret))
        difference = renderer.differences.of_entry(entry) if mark == "Changed" else None
        summary = summary_cell(renderer, scope) if mark == "New" else Markup()
        body = _body(difference, summary, scope.inline(entry.why))
        removed = sum(not edit.new for edit in difference.edits) if difference else 0
        version = renderer.catalog.version(entry)
        is_rewritten = bool(version and () in version.claims and removed > _MOST_REMOVED)
        is_whole = in_full if mark == "New" else is_rewritten
        return Item(entry, " · ".join(kind), body, is_whole)

    def whole_game() -> Iterator[Item]:
        if difference := renderer.differences.of_game(game):
            yield Item(None, "", _body(difference))

    def affected() -> Iterator[Item]:
        scope = renderer.scope(game, root)
        if links := [scope.link(e) for e in marked[""] if renderer.differences.of_entry(e)]:
            words = Markup(
                "<p>These keep their words, but their odds, figures or tools differ: {}.</p>"
            )
            yield Item(None, "", words.format(Markup(", ").join(links)))

    found = [
        Section("Throughout", list(whole_game())),
        *(Section(mark, list(map(item, marked[mark]))) for mark in ("Changed", "Banned", "New")),
        Section("Also affected", list(affected())),
    ]
    return [section for section in found if section.items]


def _body(difference: Difference | None, summary: str = "", why: str = "") -> Markup:
    return render(
        "difference.html", difference=difference, summary=summary, why=why, words=in_plain_words
    )
