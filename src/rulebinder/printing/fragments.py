"""Reads a rendered entry into passages. An unknown element keeps its text, so any macro prints."""

import re
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

import lxml.html
from lxml.html import HtmlElement

from rulebinder.printing import passages as p
from rulebinder.printing.passages import Passage, Run, Span, as_run, joined, plain, styled

_UNPRINTED_TAGS = {"script", "style", "template", "input", "select", "textarea", "svg", "dialog"}
_UNPRINTED_CLASSES = {"rb-screen-only", "rb-tools", "rb-visually-hidden", "rb-kicker"}
_HEADINGS = {"h1", "h2", "h3", "h4", "h5", "h6", "summary", "legend"}
_CONTAINERS = {
    *("address", "article", "aside", "blockquote", "dd", "details", "div", "dt", "fieldset"),
    *("figcaption", "figure", "footer", "form", "header", "li", "main", "nav", "p", "section"),
}
_STYLES = {
    **dict.fromkeys(("strong", "b", "mark", "ins"), "strong"),
    **dict.fromkeys(("em", "i", "cite", "dfn", "var"), "emph"),
    **dict.fromkeys(("code", "kbd", "samp"), "code"),
    **dict.fromkeys(("s", "del"), "strike"),
    **{"sup": "super", "sub": "sub", "small": "quiet"},
}
_CLASS_STYLES = {"rb-dice": "dice", "rb-mark": "mark"}
_ROLES = {
    **dict.fromkeys(("rb-aliases", "rb-credit"), "aside"),
    **dict.fromkeys(("rb-formula--leads", "rb-options-head", "rb-option-group"), "lead"),
    **{"rb-flavour": "flavour", "rb-why": "flavour", "rb-trigger": "trigger"},
}
_BOXES = {
    **{"rb-notes": "notes", "rb-examples": "examples", "rb-entry": "embed", "rb-odds": "odds"},
    "rb-gm-notes": "quote",
}
_SHORT_VALUE = 4
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
_SPACE = re.compile(r"[ \t\r\n\f]+")


def read_fragment(
    html: str, printable: Callable[[str], str], without: Container[str] = ()
) -> tuple[Passage, ...]:
    """An entry's passages, less its name and kind, which each product sets in its own way.

    `printable` sees, and may change, every piece of text that will be printed. An element
    with a class in `without` is left out.
    """
    # The parser would drop a control character without a word.
    legal = _CONTROL.sub(lambda found: printable(found[0]), html)
    page = lxml.html.fragment_fromstring(f"<div>{legal}</div>")
    for element in [
        *page.find_class("rb-name")[:1],
        *(e for e in page.iter() if _unprinted(e, without)),
    ]:
        element.drop_tree()
    for article in page.find_class("rb-entry")[:1]:
        article.drop_tag()
    return _passages(page, _Style(Span(""), printable))


@dataclass(frozen=True)
class _Style:
    """What text inherits from the elements around it."""

    span: Span
    printable: Callable[[str], str]

    def set(self, text: str) -> Span:
        span = self.span
        return Span(self.printable(_SPACE.sub(" ", text)), span.styles, span.entry, span.href)


def _passages(element: HtmlElement, style: _Style, role: str = "text") -> tuple[Passage, ...]:
    passages: list[Passage] = []
    for _, group in groupby(_contents(element, style), lambda piece: isinstance(piece, Span)):
        pieces = list(group)
        for passage in pieces:
            if isinstance(passage, p.Stats) and passages and isinstance(passages[-1], p.Stats):
                passages[-1] = p.Stats(passages[-1].pairs + passage.pairs)
            elif not isinstance(passage, Span):
                passages.append(passage)
        if run := _tidy([piece for piece in pieces if isinstance(piece, Span)]):
            passages.append(p.Paragraph(run, role))
    return tuple(passages)


def _contents(element: HtmlElement, style: _Style) -> Iterator[Span | Passage]:
    if element.text:
        yield style.set(element.text)
    for child in element:
        yield from _read(child, style)
        if child.tail:
            yield style.set(child.tail)


def _unprinted(element: HtmlElement, without: Container[str]) -> bool:
    return (
        not isinstance(element.tag, str)  # a comment
        or element.tag in _UNPRINTED_TAGS
        or element.get("hidden") is not None
        or any(
            name in _UNPRINTED_CLASSES or name in without
            for name in element.get("class", "").split()
        )
    )


def _children(element: HtmlElement, *tags: str) -> list[HtmlElement]:
    return [child for child in element if child.tag in tags]


def _read(element: HtmlElement, style: _Style) -> Iterator[Span | Passage]:
    tag, classes = str(element.tag), element.get("class", "").split()
    if tag == "br":
        yield Span("\n")
    elif tag == "hr":
        yield p.Divider()
    elif tag == "img":
        yield p.Picture(element.get("src", ""), style.set(element.get("alt", "")).text)
    elif tag == "pre":
        lines = style.printable(element.text_content().rstrip("\n").expandtabs(4))
        yield p.Paragraph((Span(lines, frozenset({"code"})),), "code")
    elif tag in _HEADINGS:
        if run := as_run(_passages(element, style)):
            yield p.Heading(run)
    elif tag in ("ul", "ol"):
        yield from _listing(element, style)
    elif tag == "table" and "rb-outcomes--named" in classes:
        yield from _named_outcomes(element, style)
    elif tag == "table":
        yield from _table(element, style)
    elif tag == "dl":
        yield from _stats(element, style)
    elif tag in _CONTAINERS:
        role = next((_ROLES[name] for name in classes if name in _ROLES), "text")
        box = next((_BOXES[name] for name in classes if name in _BOXES), "")
        passages = _passages(element, style, role)
        if passages and (box or tag == "blockquote"):
            yield p.Box(box or "quote", passages)
        else:
            yield from passages
    else:
        yield from _contents(element, _inherit(element, style, classes))


def _inherit(element: HtmlElement, style: _Style, classes: list[str]) -> _Style:
    added = {_STYLES.get(str(element.tag)), *(_CLASS_STYLES.get(name) for name in classes)}
    span = replace(style.span, styles=style.span.styles | {name for name in added if name})
    if element.tag == "a":
        span = replace(span, entry=element.get("data-entry", ""), href=element.get("href", ""))
    return replace(style, span=span)


def _tidy(spans: list[Span]) -> Run:
    """Collapses white space across spans, as a browser does."""
    tidy: list[Span] = []
    for span in spans:
        after_space = not tidy or tidy[-1].text[-1] in " \n"
        if text := span.text.lstrip(" ") if after_space else span.text:
            tidy.append(span if text == span.text else replace(span, text=text))
    while tidy and not tidy[-1].text.strip(" \n"):
        tidy.pop()
    if tidy:
        tidy[-1] = replace(tidy[-1], text=tidy[-1].text.rstrip(" \n"))
    return tuple(tidy)


def _number(element: HtmlElement, attribute: str) -> int:
    text = element.get(attribute, "").strip()
    return int(text) if text.isdecimal() else 1


def _listing(element: HtmlElement, style: _Style) -> Iterator[Passage]:
    items = tuple(_passages(item, style) for item in element)
    if items:
        yield p.Listing(items, _number(element, "start") if element.tag == "ol" else None)


def _table(element: HtmlElement, style: _Style) -> Iterator[Passage]:
    for caption in _children(element, "caption"):
        yield p.Heading(as_run(_passages(caption, style)))
    lines = [
        _children(row, "th", "td")
        for part in _children(element, "thead", "tbody", "tfoot", "tr")
        for row in ([part] if part.tag == "tr" else _children(part, "tr"))
    ]
    lines = [line for line in lines if line]
    if not lines:
        return
    headed = len(lines) > 1 and all(cell.tag == "th" for cell in lines[0])
    # A spanning cell keeps its first place, and the others that it covers stay empty.
    grid: dict[tuple[int, int], Run] = {}
    for y, line in enumerate(lines):
        x = 0
        for cell in line:
            while (y, x) in grid:
                x += 1
            for down in range(_number(cell, "rowspan")):
                grid |= {(y + down, x + across): () for across in range(_number(cell, "colspan"))}
            run = as_run(_passages(cell, style))
            grid[y, x] = styled(run, "strong") if cell.tag == "th" and (y or not headed) else run
    width = max(x for _, x in grid) + 1
    rows = tuple(tuple(grid.get((y, x), ()) for x in range(width)) for y in range(len(lines)))
    yield p.TextTable(rows[0] if headed and any(rows[0]) else (), rows[headed:])


def _named_outcomes(element: HtmlElement, style: _Style) -> Iterator[Passage]:
    """Each is a paragraph that starts with its name, and ends with any chance."""
    for row in (row for body in element for row in _children(body, "tr")):
        words, *chances = (_passages(cell, style) for cell in row)
        match words:
            case (p.Paragraph(name), p.Paragraph(first), *rest) if name[-1].styles:
                words = p.Paragraph(joined([name, first], " ")), *rest
        assert isinstance(words[0], p.Paragraph)
        chance = [
            styled((Span("("), *as_run(each), Span(")")), "quiet") for each in chances if each
        ]
        yield from (p.Paragraph(joined([words[0].run, *chance], " ")), *words[1:])


def _as_lines(passage: Passage) -> list[Passage]:
    """A list's items, or a few short pairs such as "Dex +6, Con +13"."""
    if isinstance(passage, p.Stats) and all(
        len(plain(v)) <= _SHORT_VALUE for _, v in passage.pairs
    ):
        return [
            p.Paragraph(
                joined((joined(pair, "\N{NO-BREAK SPACE}") for pair in passage.pairs), ", ")
            )
        ]
    if isinstance(passage, p.Listing) and passage.start is None:
        return [part for item in passage.items for part in item]
    return [passage]


def _stats(element: HtmlElement, style: _Style) -> Iterator[Passage]:
    """Short values share a stat block. A value with a structure of its own gets a heading."""
    fields: list[tuple[Run, list[Passage]]] = []
    for group in _children(element, "div", "dt", "dd"):
        for part in _children(group, "dt", "dd") if group.tag == "div" else [group]:
            passages = _passages(part, style)
            if part.tag == "dd" and fields:
                fields[-1][1].extend(passages)
            else:
                fields.append((as_run(passages), []))
    pairs, rest = [], list[Passage]()
    for label, value in fields:
        parts = [part for passage in value for part in _as_lines(passage)]
        lines = [part.run for part in parts if isinstance(part, p.Paragraph)]
        if len(lines) == len(parts) and sum(len(plain(run)) for run in (label, *lines)) < 200:
            pairs.append((label, joined(lines, "; ")))
        else:
            rest += [p.Heading(label), *value]
    if pairs:
        yield p.Stats(tuple(pairs))
    yield from rest
