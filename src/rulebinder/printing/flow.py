"""Turns passages into the JSON that the templates draw.

A node's `parts` are its children, and its `size` counts the leaves under it: sentences, rows and
stats. A card may end after any leaf, and every leaf is small enough to fit on one.
"""

import re
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urljoin, urlsplit

from rulebinder.printing import passages as p
from rulebinder.printing.direction import in_own_direction, with_whole_dice
from rulebinder.printing.tables import (
    Page,
    column_extents,
    fit_table,
    fits,
    is_cramped,
    page_lengths,
    text_width,
)
from rulebinder.render.direction import RIGHT_TO_LEFT, is_right_to_left

Json = dict[str, Any]

# The width of a column of text, in ems of the smallest type. The templates set the true widths.
COLUMN = 32.5
INDENT = 1.6  # ems that a list or a box takes from the measure
NARROWEST = 14  # ems: nesting stops indenting here
LONGEST_LEAF = 160  # characters
_LONG_WORD = re.compile(r"[^\s\u200b]{24,}")
_WORD_PART = re.compile(r".{3,11}[/_.,=&?+-]|.{1,12}")
_FIGURE = re.compile(r"[-+−–—×x<>d]?(?:\d|$)")
_PHRASE = re.compile(r"[^\n]*?(?:\n|[.!?;] +|$)")
_LINE = re.compile(r".{1,80}(?:[ \u200b]|$)|.{1,80}", re.DOTALL)


@dataclass(frozen=True)
class Flow:
    """Lays out the passages of one entry."""

    site_url: str
    picture: Callable[[str], str]  # an image's name in the job, or nothing if it cannot be had
    paged: Container[str] = ()  # the entries that have a page to refer to
    cited: set[str] = field(default_factory=set)  # those whose page is already given
    across: Page | None = None  # where a table can be set across the columns
    wide: list[Json] = field(default_factory=list)  # those tables, which leave the column
    rtl: bool = False  # whether the passage in hand runs from right to left

    def nodes(self, passages: Iterable[p.Passage], measure: float) -> list[Json]:
        """`measure` is the column's width, in ems of the smallest type."""
        nodes = []
        for passage in passages:
            text = p.plain(p.as_run([passage]))
            # Inside a right-to-left list, one such word is enough.
            flow = replace(
                self, rtl=bool(RIGHT_TO_LEFT.search(text)) if self.rtl else is_right_to_left(text)
            )
            nodes += [node | flow._direction() for node in flow._nodes(passage, measure)]
        return nodes

    def _direction(self) -> Json:
        return {"rtl": True} if self.rtl else {}

    def _nodes(self, passage: p.Passage, measure: float) -> Iterator[Json]:
        inner = measure - INDENT
        match passage:
            case p.Paragraph(run, role):
                phrases = _phrases(with_whole_dice(run))
                leaves = [_leaf("phrase", run=self._run(phrase)) for phrase in phrases]
                yield _branch("paragraph", leaves, role=role)
            case p.Heading(run) if len(p.plain(run)) > LONGEST_LEAF:
                yield from self._nodes(p.Paragraph(p.styled(run, "strong")), measure)
            case p.Heading(run):
                yield _leaf("heading", run=self._run(with_whole_dice(run)))
            case p.Listing(items) if inner < NARROWEST:
                yield from self._nodes(p.Paragraph(p.as_run([passage])), measure)
            case p.Listing(items, start):
                parts = [
                    _branch("item", self.nodes(item or [p.Paragraph(())], inner), number=number)
                    for number, item in enumerate(items, start or 0)
                ]
                yield _branch("list", parts, ordered=start is not None)
            case p.Box(_, passages) if inner < NARROWEST:
                yield from self.nodes(passages, measure)
            case p.Box(role, passages):
                yield _branch("box", self.nodes(passages, inner), role=role)
            case p.TextTable(head, rows):
                table = p.TextTable(_breakable_row(head), tuple(map(_breakable_row, rows)))
                yield from self._fitted(table, measure)
            case p.Stats(pairs):
                yield _branch("stats", [self._stat(*pair) for pair in pairs])
            case p.Picture(src, alt):
                if file := self.picture(src):
                    yield _leaf("picture", file=file, alt=alt or "Image")
                else:
                    yield from self._nodes(p.Paragraph(p.as_run([passage]), "aside"), measure)
            case p.Divider():
                yield _leaf("divider")

    def _fitted(self, table: p.TextTable, measure: float) -> Iterator[Json]:
        if self.across and is_cramped(table, measure) and fits(table, self.across.width):
            yield _leaf("pointer", table=len(self.wide))
            self.wide.extend(map(self._table, page_lengths(table, self.across)))
            return
        for part in fit_table(table, measure):
            yield from (
                [self._table(part)] if isinstance(part, p.TextTable) else self._nodes(part, measure)
            )

    def _table(self, table: p.TextTable) -> Json:
        columns = [
            {"least": round(least, 2), "most": round(most, 2), "figures": _figures(cells)}
            for (least, most), cells in zip(
                column_extents(table), zip(*table.rows, strict=True), strict=True
            )
        ]
        head = [self._cell(cell, cite=False) for cell in table.head]
        rows = [_leaf("row", cells=[self._cell(cell) for cell in row]) for row in table.rows]
        return _branch("table", rows, head=head, columns=columns) | self._direction()

    def _stat(self, label: p.Run, value: p.Run) -> Json:
        short = text_width(p.plain(label) + p.plain(value)) < 14
        return _leaf("stat", label=self._cell(label), value=self._cell(value), short=short)

    def _cell(self, run: p.Run, cite: bool = True) -> list[Json | str]:
        return self._run(in_own_direction(run, self.rtl), cite)

    def _run(self, run: p.Run, cite: bool = True) -> list[Json | str]:
        spans: list[Json | str] = []
        for span, following in zip(run, (*run[1:], p.Span("")), strict=False):
            node: Json = {"text": breakable(span.text), "styles": sorted(span.styles)}
            if span.entry in self.paged:
                node["entry"] = span.entry
                if cite and following.entry != span.entry and span.entry not in self.cited:
                    self.cited.add(span.entry)
                    node["cite"] = True
            elif span.href and urlsplit(address := urljoin(self.site_url, span.href)).scheme:
                node["url"] = address
            spans.append(node if span.styles or len(node) > 2 else node["text"])
        return spans


def breakable(text: str) -> str:
    """Lets a word that could be wider than a card, such as an address, run over lines."""
    return _LONG_WORD.sub(lambda word: "\u200b".join(_WORD_PART.findall(word[0])), text)


def _breakable_row(row: tuple[p.Run, ...]) -> tuple[p.Run, ...]:
    return tuple(tuple(replace(span, text=breakable(span.text)) for span in run) for run in row)


def _figures(cells: Iterable[p.Run]) -> bool:
    texts = [text for text in map(p.plain, cells) if text]
    numeric = sum(bool(_FIGURE.match(text)) for text in texts)
    return all(len(text) <= 10 for text in texts) and 2 * numeric >= len(texts)


def _phrases(run: p.Run) -> Iterator[p.Run]:
    """A run in sentences, with long ones cut between words."""
    phrase: list[p.Span] = []
    length = 0
    for span in run:
        whole = span.entry and len(span.text) < LONGEST_LEAF  # a page number follows it
        for sentence in [span.text] if whole else _PHRASE.findall(breakable(span.text)):
            for text in _LINE.findall(sentence) if len(sentence) > LONGEST_LEAF else [sentence]:
                if not text:
                    continue
                phrase.append(replace(span, text=text))
                length += len(text)
                ended = text.endswith(("\n", ". ", "! ", "? ", "; "))
                if ended or (length > LONGEST_LEAF and text[-1] in " \u200b"):
                    yield tuple(phrase)
                    phrase, length = [], 0
    if phrase or not run:
        yield tuple(phrase)


def _leaf(kind: str, **fields: object) -> Json:
    return {"type": kind, "size": 1, **fields}


def _branch(kind: str, parts: list[Json], **fields: object) -> Json:
    return {"type": kind, "size": sum(part["size"] for part in parts), "parts": parts, **fields}
