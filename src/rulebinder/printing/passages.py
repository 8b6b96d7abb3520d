"""An entry as print sees it: a few kinds of passage, holding runs of styled text."""

from collections.abc import Iterable
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Span:
    text: str  # a newline is a line break
    styles: frozenset[str] = frozenset()
    entry: str = ""  # the id of the entry that it links to
    href: str = ""


Run = tuple[Span, ...]


@dataclass(frozen=True)
class Paragraph:
    run: Run
    role: str = "text"  # or trigger, lead, flavour, aside, code


@dataclass(frozen=True)
class Heading:
    run: Run


@dataclass(frozen=True)
class Listing:
    items: tuple[tuple["Passage", ...], ...]
    start: int | None = None  # None for bullets


@dataclass(frozen=True)
class TextTable:
    head: tuple[Run, ...]  # empty, or as long as every row
    rows: tuple[tuple[Run, ...], ...]


@dataclass(frozen=True)
class Stats:
    pairs: tuple[tuple[Run, Run], ...]


@dataclass(frozen=True)
class Box:
    role: str  # notes, examples, odds, quote or embed
    passages: tuple["Passage", ...]


@dataclass(frozen=True)
class Picture:
    src: str
    alt: str


@dataclass(frozen=True)
class Divider:
    pass


Passage = Paragraph | Heading | Listing | TextTable | Stats | Box | Picture | Divider


def plain(run: Iterable[Span]) -> str:
    return "".join(span.text for span in run)


def styled(run: Run, style: str) -> Run:
    return tuple(replace(span, styles=span.styles | {style}) for span in run)


def joined(runs: Iterable[Run], separator: str) -> Run:
    spans = [span for run in runs if run for span in (Span(separator), *run)]
    return tuple(spans[1:])


def as_run(passages: Iterable[Passage]) -> Run:
    """Blocks as lines of text, for a place as small as a table's cell."""
    return joined(map(_as_run, passages), "\n")


def _as_run(passage: Passage) -> Run:
    match passage:
        case Paragraph(run):
            return run
        case Heading(run):
            return styled(run, "strong")
        case Listing(items, start):
            marks = ("• " if start is None else f"{start + at}. " for at in range(len(items)))
            lines = zip(marks, items, strict=True)
            return joined(((Span(mark), *as_run(item)) for mark, item in lines), "\n")
        case TextTable(head, rows):
            return joined((joined(row, " · ") for row in (head, *rows)), "\n")
        case Stats(pairs):
            return joined((joined(pair, ": ") for pair in pairs), "\n")
        case Box(_, passages):
            return as_run(passages)
        case Picture(_, alt):
            return (Span(f"[{alt or 'image'}]"),)
        case Divider():
            return ()
