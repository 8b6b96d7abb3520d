"""What a file's text and fields point at: entries, its own fields, images and notation."""

import re
from collections.abc import Container, Iterator
from itertools import islice
from typing import Literal, NamedTuple

from markdown_it.token import Token

from rulebinder.content import limits, markdown
from rulebinder.content.markdown.surprises import MAY_SURPRISE, Surprise, find_surprises
from rulebinder.content.schema.dice_fields import split_dice
from rulebinder.content.schema.shapes import Shape, strings
from rulebinder.model import Data, Keys
from rulebinder.model.roll_decoding import ROLL_FIELDS

Mistake = Literal["unclosed", "too deep", "too long", "address"] | Surprise
Pointer = Literal["link", "embed", "table", "field", "borrowed", "mark", "image", "name"]
Role = Pointer | Literal["notation"] | Mistake

# Each token's role, and the key of its target.
_ROLES: dict[str, tuple[Role, str]] = {
    "entry_link": ("link", "target"),
    "entry_embed": ("embed", "target"),
    "table_roll": ("table", "target"),
    "field_value": ("field", "path"),
    "note_mark": ("mark", "id"),
}
# A relative address under the entry's own page, or one of a YAML file. Neither exists.
_NOWHERE = re.compile(r"(?![a-zA-Z][\w+.-]*:|[/#?]|\.\./).|[./][^:]*\.ya?ml$")
# Readers never see this notation as it is typed, so words after it would be lost.
_WORKED_OUT = (*ROLL_FIELDS, "rolls", "values", "effects", "uses")
# Either of the two can be escaped.
_BRACKETS = re.compile(r"(?:\\?\[){2,}+")
_MAY_NEST = re.compile(r"^[ \t>*+\d.)-]{15}", re.MULTILINE)


class Mention(NamedTuple):
    role: Role  # `name` is a whole field that names an entry; `borrowed`, another entry's field
    target: str
    keys: Keys
    offset: int | None = None  # within the text at `keys`


def find_mentions(data: Data, shape: Shape, own_fields: Container[str] = ()) -> Iterator[Mention]:
    for keys, value, form in strings(data, shape):
        if form == "link":
            yield Mention("name", value, keys)
        elif form == "link key":
            yield Mention("link", value, keys)
        elif form == "dice":
            is_shown = keys[0] not in _WORKED_OUT or keys[0] in own_fields
            if is_shown or (keys[-2:], value) != (("push", "pick"), "any"):
                yield Mention("notation", split_dice(value)[0] if is_shown else value, keys)
        elif form != "plain":
            if "[" in value or _MAY_NEST.search(value):
                yield from _in_text(value, keys)
            if MAY_SURPRISE.search(value):
                yield from (Mention(role, "", keys, at) for role, at in find_surprises(value))
        elif "<!--" in value:
            yield Mention("comment", "", keys, value.index("<!--"))


def _in_text(value: str, keys: Keys) -> Iterator[Mention]:
    blocks = markdown.parse(value)
    if any(block.level > limits.TEXT_NESTING for block in blocks):
        yield Mention("too deep", "", keys)
        return
    if "\n" not in value.strip() and len(blocks) < 2:
        # One line of code, or a link's definition, is shown as ordinary text.
        blocks = markdown.PARSER.parseInline(value)
    tokens = [token for block in blocks for token in block.children or [block]]
    # A link's definition can be used many times, so short text can make a huge page.
    if sum(len(str(part)) for t in tokens for part in t.attrs.values()) > limits.PAGE_CHARACTERS:
        yield Mention("too long", "", keys)
        return
    # Tokens carry no position, so each is looked for after the one before it.
    cursor = 0
    for token in tokens:
        typed = _typed(token)
        if not typed:
            continue
        if token.type == "text":
            runs = len(_BRACKETS.findall(token.content))
            for brackets in islice(_BRACKETS.finditer(value, cursor), runs):
                cursor = brackets.end()
                if "\\" not in brackets[0]:
                    yield Mention("unclosed", "", keys, brackets.start())
                    break
            continue
        found = value.find(typed, cursor)
        cursor = found + len(typed) if found >= 0 else cursor
        offset = found if found >= 0 else cursor
        if token.type in _ROLES:
            role, key = _ROLES[token.type]
            is_borrowed = role == "field" and markdown.split_quote(token.meta[key])[0]
            yield Mention("borrowed" if is_borrowed else role, token.meta[key], keys, offset)
        elif token.type == "image":
            yield Mention("image", str(token.attrs["src"]), keys, offset)
        elif token.type == "link_open":
            yield Mention("address", str(token.attrs["href"]), keys, offset)


def _typed(token: Token) -> str:
    """The characters that a token starts with, to find it by. Empty if it is no mention."""
    if token.type in _ROLES:
        return token.markup.partition("\n")[0].partition("|")[0].removesuffix("\\")
    if token.type == "image":
        return "!["
    if token.type == "link_open":
        return "[" if _NOWHERE.match(str(token.attrs["href"])) else ""
    if "[[" not in token.content:
        return ""
    if token.type == "text":
        return "[["
    return token.content[token.content.rindex("[[") :].partition("\n")[0]
