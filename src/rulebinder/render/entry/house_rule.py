"""What stands under an entry's name if it is a house rule or a secret, and an edit in words."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from markupsafe import Markup, escape

from rulebinder.history.edits import Edit, Piece
from rulebinder.history.house_rules import Difference
from rulebinder.history.lines import TOOL
from rulebinder.model import Entry, Game
from rulebinder.render.entry.scope import Scope
from rulebinder.render.entry.stamps import stamps_of
from rulebinder.render.templating import render

_SHORT_VALUE, _SHORT_TEXT = 4, 20  # words
_LEAST_KEPT = 0.3  # of its words; with fewer, a text is rewritten, and marks would only confuse
_SENTENCE_END = re.compile(r"(?<=[.!?]) (?=[A-Z•]|$)")
_PUNCTUATION = ".,;:!?)"
_TAGS = {"same": Markup("{}"), "old": Markup("<del>{}</del>"), "new": Markup("<ins>{}</ins>")}


def render_house_rule(scope: Scope, difference: Difference | None) -> Markup:
    entry = scope.entry
    # On paper the stamps are in the heading, which an embedded entry does not have.
    is_stamped = scope.medium != "paper" or scope.level > 1
    version = scope.catalog.version(entry)
    is_undone = version and version.changed_by and not entry.standing.mark
    why = "" if is_undone else entry.why
    if not (why or (is_stamped and stamps_of(scope.catalog, entry))):
        return Markup()
    return render(
        "house_rule.html",
        scope=scope,
        why=why,
        stamps=scope.stamps() if is_stamped else "",
        maker=maker_of(scope.game, entry),
        base=version and version.first.top.name,
        difference=difference,
        marked=marked,
    )


def maker_of(game: Game, entry: Entry) -> str:
    """The name of the base whose house rule this is, unless it is the game's own."""
    names = (base.name for base in game.bases if base.id == entry.standing.by)
    return next(names, "") if entry.standing.mark else ""


def marked(edit: Edit) -> Markup:
    """The whole of the old words, with the changes marked."""
    whole: list[Piece] = [("old", edit.old), ("new", edit.new)]
    return _drawn(whole if _is_rewritten(edit) else edit.whole)


def in_plain_words(edit: Edit) -> Markup:
    old, new = edit.old, edit.new
    if not old and edit.label == TOOL:
        return escape(new)
    if not old:
        return Markup("<ins>{}</ins> <small>(new)</small>").format(new)
    if not new:
        return Markup("<del>{}</del> <small>(removed)</small>").format(old)
    if max(len(old.split()), len(new.split())) <= _SHORT_VALUE and not new.endswith("."):
        return Markup("now <ins>{}</ins>, not {}.").format(new, old)
    if new.startswith(f"{old} "):
        return Markup("as before, and also: <ins>{}</ins>").format(new[len(old) + 1 :])
    if _is_rewritten(edit):
        return "now reads: " + escape(new)
    is_short = len(new.split()) <= _SHORT_TEXT
    return Markup(" ").join(_with_was(edit.whole if is_short else _in_sentences(edit.whole)))


def _with_was(pieces: Iterable[Piece]) -> Iterator[Markup]:
    """A short swap reads "5 (was 4)", as a figure that is struck out is hard to make out."""
    for is_same, run in groupby(pieces, lambda piece: piece[0] == "same"):
        sides = dict(swap := list(run))
        old, new = sides.get("old", ""), sides.get("new", "")
        if is_same or not (old and new) or len(old.split()) > _SHORT_VALUE:
            yield from filter(None, [_drawn(swap)])
            continue
        ending = new[len(new.rstrip(_PUNCTUATION)) :]
        ending = ending if old.endswith(ending) and ending not in (old, new) else ""
        words = (each.removesuffix(ending) for each in (new, old))
        yield Markup("<ins>{}</ins> (was {}){}").format(*words, ending)


def _in_sentences(pieces: list[Piece]) -> Iterator[Piece]:
    """Only the sentences that have a change."""
    for at, (part, words) in enumerate(pieces):
        sentences = _SENTENCE_END.split(f"{words} ") if part == "same" else [words]
        if len(sentences) > 1:
            ending, opening = sentences[0] * (at > 0), sentences[-1] * (at < len(pieces) - 1)
            gap = "…" * bool(ending and len(sentences) > 2 and at < len(pieces) - 1)
            words = " ".join(filter(None, (ending, gap, opening.strip())))
        yield part, words


def _is_rewritten(edit: Edit) -> bool:
    words = Counter[str]()
    for part, text in edit.whole:
        words[part] += len(text.split())
    is_replaced = words["old"] and words["new"] and words.total() > 2 * _SHORT_VALUE
    return bool(is_replaced) and words["same"] < _LEAST_KEPT * words.total()


def _drawn(pieces: Iterable[Piece]) -> Markup:
    return Markup(" ").join(_TAGS[part].format(words) for part, words in pieces if words)
