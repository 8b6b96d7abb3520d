"""CommonMark with tables, plus links, embeds, rolls on tables, fields, marks and dice."""

import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.common.utils import normalizeReference
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from rulebinder.content import limits
from rulebinder.content.markdown.pasted import tidy_lines
from rulebinder.content.markdown.stars import times
from rulebinder.rules.prose import MAY_HOLD_DICE, find_dice

SAFE_SCHEMES = ("http", "https", "mailto")

# A name may hold one level of brackets, as in "Bolter [heavy]".
_BRACKETED = re.compile(r"(!?)\[\[((?:[^\[\]]|\[[^\[\]]{0,200}\]){0,600})\]\]")
_TABLE_ROLL = re.compile(
    r"\? ?(?P<target>\W*\w.*?)(?:(?<! )#(?P<part>.+?))?"
    r"(?: [x×] ?(?P<times>[1-9][0-9]{0,2}|[1-9]?d[1-9][0-9]?(?:[-+][1-9])?))?"
)
_MARK = re.compile(r"\[\^([^\[\]\s]{1,100})\]")
_SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):", re.IGNORECASE)
_TABLE = re.compile(r"^.*\|.*\n[ >]*[|:-][|: -]*(?:\n.*\S.*)*", re.MULTILINE)
_BREAK = re.compile(r"</?br ?/?>[ \n]*", re.IGNORECASE)
_LABEL = re.compile(r"\[([^\[\]]+)\](?!:)")
_LIKE_A_DEFINITION = re.compile(r"\[([^\[\]]+)\]:(?!\s*<?(?:[a-z]+:|[#/>]|\.\.?/))")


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


def _keep_rows(state: StateCore) -> None:
    """Give each row of a table its line, as the parser may have left out some of its cells."""
    rows = [token for token in state.tokens if token.type == "tr_open"]
    lines = state.src.split("\n") if rows else []
    for row in rows:
        row.meta["typed"] = lines[row.map[0]].lstrip("> \t") if row.map else ""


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
    target, _, label = inside.replace("\\|", "|").partition("|")
    if inside.startswith("=") and not found[1]:
        token = state.push("field_value", "", 0)
        token.meta = {"path": inside[1:].strip()}
    elif not found[1] and (table := _TABLE_ROLL.fullmatch(target.strip())):
        token = state.push("table_roll", "", 0)
        token.meta = table.groupdict("") | {"label": label.strip()}
    else:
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


def _line_break(state: StateInline, silent: bool) -> bool:
    """A table's cell has no other way to start a new line."""
    found = _BREAK.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        state.push("hardbreak", "br", 0)
    state.pos = found.end()
    return True


def _used_definition(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """CommonMark would drop a line such as `[Cost]: free`, as the address of a link called Cost."""
    start = state.bMarks[line] + state.tShift[line]
    if found := _LIKE_A_DEFINITION.match(state.src, start):
        if "labels" not in state.env:
            state.env["labels"] = set(map(normalizeReference, _LABEL.findall(state.src)))
        if normalizeReference(found[1]) not in state.env["labels"]:
            return False
    return reference(state, line, end, silent)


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
        in_link = is_struck = False
        for token in block.children:
            if token.type in ("link_open", "link_close"):
                in_link = token.type == "link_open"
            if token.type in ("s_open", "s_close"):
                is_struck = token.type == "s_open"
            can_roll = token.type == "text" and not (in_link or is_struck)
            if can_roll and MAY_HOLD_DICE.search(token.content):
                children += _dice(token)
            elif token.type == "image":
                children += _image(token, in_link)
            else:
                children.append(token)
        block.children = children


# The parser drops what lies deeper than `maxNesting`, so the checks refuse it a little sooner.
PARSER: MarkdownIt = _Parser("commonmark", {"html": False, "maxNesting": limits.TEXT_NESTING + 5})
PARSER.enable(["table", "strikethrough"])
PARSER.core.ruler.before("block", "tidy_lines", tidy_lines)
PARSER.core.ruler.after("block", "keep_rows", _keep_rows)
PARSER.block.ruler.at("reference", _used_definition)
PARSER.inline.ruler.before("autolink", "line_break", _line_break)
PARSER.core.ruler.after("normalize", "protect_labels", _protect_labels)
PARSER.inline.ruler.before("link", "bracketed", _bracketed)
PARSER.inline.ruler.after("link", "mark", _mark)
PARSER.inline.ruler.before("emphasis", "times", times)
PARSER.core.ruler.push("finish_inline", _finish_inline)


@lru_cache(maxsize=32_768)
def parse(text: str) -> list[Token]:
    """The tokens of a text. They are shared between callers, so leave them unchanged."""
    return PARSER.parse(text)
