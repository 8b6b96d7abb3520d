"""Entry text: CommonMark with tables, plus links to entries, embeds, fields, marks and dice."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from rulebinder.content import limits
from rulebinder.rules import find_dice

SAFE_SCHEMES = ("http", "https", "mailto")

# A name may hold one level of brackets, as in "Bolter [heavy]".
_BRACKETED = re.compile(r"(!?)\[\[((?:[^\[\]]|\[[^\[\]]{0,200}\]){0,600})\]\]")
_MARK = re.compile(r"\[\^([^\[\]\s]{1,100})\]")
_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):", re.IGNORECASE)
_TABLE = re.compile(r"^.*\|.*\n[ >]*[|:-][|: -]*(?:\n.*\S.*)*", re.MULTILINE)
_TIMES = re.compile(r"(?<=[\d)])\*(?=[\d(])")
_MAY_HOLD_DICE = re.compile(r"[dD][\d%fF]")


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        scheme = _SCHEME.match(url.strip())
        return not scheme or scheme[1].lower() in SAFE_SCHEMES


def _protect_labels(state: StateCore) -> None:
    """Keep the bar of `[[Name|label]]` from ending a table's cell."""

    def escape(link: re.Match[str]) -> str:
        return re.sub(r"(?<!\\)\|", r"\\|", link[0])

    if "|" in state.src and "[[" in state.src:
        state.src = _TABLE.sub(lambda table: _BRACKETED.sub(escape, table[0]), state.src)


def _bracketed(state: StateInline, silent: bool) -> bool:
    if not state.src.startswith(("[[", "![["), state.pos):
        return False
    found = _BRACKETED.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    state.pos = found.end()
    if silent:
        return True
    inside = " ".join(found[2].split())
    if inside.startswith("=") and not found[1]:
        token = state.push("field_value", "", 0)
        token.meta = {"path": inside[1:].strip()}
    else:
        target, _, label = inside.replace("\\|", "|").partition("|")
        token = state.push("entry_embed" if found[1] else "entry_link", "", 0)
        token.meta = {"target": target.strip(), "label": label.strip()}
    token.markup = found[0]
    return True


def _mark(state: StateInline, silent: bool) -> bool:
    found = _MARK.match(state.src, state.pos, state.posMax)
    # In silent mode the parser is looking for the end of a link's label, which may hold brackets.
    if not found or silent:
        return False
    state.pos = found.end()
    token = state.push("note_mark", "", 0)
    token.meta, token.markup = {"id": found[1]}, found[0]
    return True


def _times(state: StateInline, silent: bool) -> bool:
    """In `1d4*10 or 1d6*10` the stars multiply, where CommonMark would make italics of them."""
    if not _TIMES.match(state.src, state.pos):
        return False
    if not silent:
        state.pending += "*"
    state.pos += 1
    return True


def _dice(token: Token) -> Iterator[Token]:
    text, done = token.content, 0
    for start, end in find_dice(text):
        if start > done:
            yield Token("text", "", 0, content=text[done:start], level=token.level)
        yield Token("dice", "", 0, content=text[start:end], level=token.level)
        done = end
    if done < len(text):
        yield Token("text", "", 0, content=text[done:], level=token.level)


def _image(token: Token, in_link: bool) -> Iterator[Token]:
    """A page makes no outside request, so a remote image becomes a link to it."""
    address = str(token.attrs["src"])
    if not (_SCHEME.match(address) or address.startswith("//")):
        token.attrs["src"] = unquote(address)
        yield token
        return
    label = Token("text", "", 0, content=token.content or address)
    if in_link:
        yield label
    else:
        yield from (Token("link_open", "a", 1, {"href": address}), label)
        yield Token("link_close", "a", -1)


def _finish_inline(state: StateCore) -> None:
    for block in state.tokens:
        if not block.children:
            continue
        children: list[Token] = []
        in_link = False
        for token in block.children:
            if token.type in ("link_open", "link_close"):
                in_link = token.type == "link_open"
            if token.type == "text" and not in_link and _MAY_HOLD_DICE.search(token.content):
                children += _dice(token)
            elif token.type == "image":
                children += _image(token, in_link)
            else:
                children.append(token)
        block.children = children


# The parser drops what lies deeper than `maxNesting`, so the checks refuse it a little sooner.
PARSER: MarkdownIt = _Parser("commonmark", {"html": False, "maxNesting": limits.TEXT_NESTING + 5})
PARSER.enable("table")
PARSER.core.ruler.after("normalize", "protect_labels", _protect_labels)
PARSER.inline.ruler.before("link", "bracketed", _bracketed)
PARSER.inline.ruler.after("link", "mark", _mark)
PARSER.inline.ruler.before("emphasis", "times", _times)
PARSER.core.ruler.push("finish_inline", _finish_inline)


@lru_cache(maxsize=32_768)
def parse(text: str) -> list[Token]:
    """The tokens of a text. They are shared between callers, so leave them unchanged."""
    return PARSER.parse(text)


def split_quote(quote: str) -> tuple[str, str]:
    """The entry and the path in `[[=Name: path]]`. The entry is empty for the text's own."""
    other, _, path = quote.partition(":")
    # A row's key may hold a colon, but it comes after `rows.`.
    is_own = not path or re.match(r"[a-z][a-z0-9_]*\.\S", other)
    if not is_own and ": " in path:  # the name has a colon of its own
        other, _, path = quote.rpartition(": ")
    return ("", quote) if is_own else (other.strip(), path.strip())


def field_path(data: Mapping[str, Any], path: str) -> tuple[str, ...]:
    """The keys that `[[=path]]` stands for: a field's, or else one of `numbers`."""
    keys = tuple(key.strip() for key in path.split("."))
    return keys if keys[0] in data else ("numbers", *keys)


def field_value(data: Mapping[str, Any], path: str) -> Any:
    """What `[[=path]]` shows. Raises KeyError if the entry has no such field."""
    value: Any = data
    columns = ()
    for key in field_path(data, path):
        if isinstance(value, list):  # a row, whose cells go by their columns
            value = dict(zip(columns[1:], value, strict=False))
        if not isinstance(value, Mapping) or key not in value:
            raise KeyError(path)
        columns = value.get("columns", ()) if key == "rows" else columns
        value = value[key]
    return value
