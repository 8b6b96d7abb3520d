"""What search keeps of one page.

An element is left out if it has `data-search-ignore`, and weighs as much as a heading if it has
`data-search-boost`.
"""

from typing import NamedTuple

from lxml import etree

from rulebinder.site.output.fulltext.words import words_of

_IGNORED_TAGS = frozenset(
    {"script", "style", "noscript", "template", "svg", "iframe", "form", "label", "nav", "footer"}
)
_IGNORED_CLASSES = frozenset({"rb-screen-only", "rb-kicker", "headerlink"})
# Pages that owners wrote for earlier releases may have the second.
_IGNORING = frozenset({"data-search-ignore", "data-pagefind-ignore"})
_HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})
# An excerpt is one line, so each of these ends with a full stop.
_SENTENCES = _HEADINGS | {"p", "li", "dd", "tr", "div", "summary", "caption", "figcaption"}
_INLINE = frozenset(
    {"a", "abbr", "b", "bdi", "button", "cite", "code", "del", "dfn", "em", "i", "ins", "kbd"}
    | {"mark", "q", "s", "samp", "small", "span", "strong", "sub", "sup", "time", "u", "var", "wbr"}
)
_PARSER = etree.HTMLParser(
    encoding="utf-8", remove_comments=True, remove_pis=True, collect_ids=False, huge_tree=True
)


class SearchRecord(NamedTuple):
    url: str
    title: str
    game: str
    kind: str
    mark: str
    text: str  # as written, for excerpts
    title_words: str  # each of these three is as `words_of` gives it
    heading_words: str
    text_words: str


def search_record(
    url: str, title: str, body: str, game: str = "", kind: str = "", mark: str = ""
) -> SearchRecord:
    """`body` is the page's HTML, without the theme."""
    first_heading, headings, text = _read(body)
    # A hand-written page's title may come from the menu, and differ from its heading.
    titles = " ".join(dict.fromkeys([title, first_heading]))
    return SearchRecord(
        url, title, game, kind, mark, text, words_of(titles), words_of(headings), words_of(text)
    )


def _read(body: str) -> tuple[str, str, str]:
    """The text of the first <h1>, that of the other headings, and all the text but that <h1>."""
    pieces: list[str] = []
    headings: list[str] = []
    first_heading = ""
    starts: list[int] = []  # where each open element begins in `pieces`; -1 if it is ignored
    # Browsers read on after a pasted </html>, but lxml stops.
    html = f"<body>{body.replace('</html>', '')}"
    walk = etree.iterwalk(etree.fromstring(html.encode(), _PARSER), ("start", "end"))
    for event, element in walk:
        tag = element.tag
        if event == "start":
            if tag not in _INLINE:
                pieces.append(" ")
            if tag in _IGNORED_TAGS or _is_marked_ignored(element):
                walk.skip_subtree()
                starts.append(-1)
            else:
                starts.append(len(pieces))
                pieces.append(element.text or "")
            continue
        start = starts.pop()
        if start >= 0 and tag not in _INLINE:
            if tag == "h1" and not first_heading:
                first_heading = " ".join("".join(pieces[start:]).split())
                del pieces[start:]
            elif tag in _HEADINGS or element.get("data-search-boost") is not None:
                headings.append("".join(pieces[start:]))
            if tag in _SENTENCES:
                _end_sentence(pieces, start)
            pieces.append(" ")
        pieces.append(element.tail or "")
    return first_heading, " ".join(headings), " ".join("".join(pieces).split())


def _is_marked_ignored(element: etree._Element) -> bool:
    return not (
        _IGNORING.isdisjoint(element.keys())
        and _IGNORED_CLASSES.isdisjoint(element.get("class", "").split())
    )


def _end_sentence(pieces: list[str], start: int) -> None:
    for at in range(len(pieces) - 1, start - 1, -1):
        if last := pieces[at].rstrip():
            pieces[at] = f"{last}." if last[-1].isalnum() or last[-1] in ")%" else last
            return
