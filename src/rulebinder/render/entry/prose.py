"""Turns an entry's parsed text into HTML, or into plain words."""

import re
from collections.abc import Callable, Iterator, Sequence
from html import escape
from itertools import groupby
from typing import Protocol
from urllib.parse import quote

from markdown_it.common.utils import escapeHtml
from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict
from markupsafe import Markup

from rulebinder.content.markdown import PARSER, parse
from rulebinder.model import Entry, Game
from rulebinder.play.words import dice_in_words
from rulebinder.render.direction import is_right_to_left
from rulebinder.render.images import image_url

Tokens = Sequence[Token]

_WORDS_BEFORE = 200  # characters
_MINUS = re.compile(r"(?<![^\s(])-(?=\d)")
_SIGN_AT_END = re.compile(r"(?<![^\s(])-$")
# A line can break on either side of a button, so what touches one is wrapped up with it.
_OPENING, _CLOSING = r"((?:[(\[“‘+−×]|&quot;)*)", r"((?:[)\]”’.,;:!?]|&quot;)*)"
_DICE = r'<button type="button" class="rb-dice"[^<]*</button>'
_TOUCHING_DICE = re.compile(f"{_OPENING}({_DICE}){_CLOSING}")
# This is ten times slower, and few texts have a mark.
_TOUCHING = re.compile(
    rf'{_OPENING}({_DICE}|[^\s<>]{{0,30}}<sup class="rb-mark".*?</sup>){_CLOSING}'
)


class Surroundings(Protocol):
    """What prose needs of its `Scope`, which in turn draws prose."""

    @property
    def owner(self) -> Entry | Game: ...
    def resolve(self, target: str) -> Entry: ...
    def quote(self, quote: str, plain: bool = False) -> str: ...
    def mark(self, note_id: str) -> Markup | None: ...
    def recognised(self, tokens: Tokens) -> Tokens: ...


class _Html(RendererHTML):
    """Each public method draws the token of its name. `env` holds the scope."""

    def entry_link(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        scope, meta = env["scope"], tokens[idx].meta
        return str(scope.link(scope.resolve(meta["target"]), _label(scope, tokens[idx])))

    def table_roll(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        scope, meta = env["scope"], tokens[idx].meta
        return str(scope.link(scope.resolve(meta["target"]), _word(scope, tokens[idx])))

    def gap(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return tokens[idx].content

    def entry_embed(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        if env["inline"]:
            return self.entry_link(tokens, idx, options, env)
        scope = env["scope"]
        return str(scope.embed(scope.resolve(tokens[idx].meta["target"])))

    def field_value(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return str(env["scope"].quote(tokens[idx].meta["path"]))

    def dice(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return str(env["scope"].dice(tokens[idx].content))

    def phrase(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        words = Markup.escape(_MINUS.sub("−", tokens[idx].content))
        return str(env["scope"].rolling(words, tokens[idx].meta["dice"]))

    def note_mark(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        mark = env["scope"].mark(tokens[idx].meta["id"])
        return escape(tokens[idx].markup) if mark is None else str(mark)

    def text(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return escapeHtml(_signed(tokens, idx))

    def paragraph_open(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        if _embeds(tokens[idx + 1]):  # a <p> cannot hold an <article>
            return '<div class="rb-embed">'
        return self.renderToken(tokens, idx, options, env)

    def paragraph_close(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return "</div>" if _embeds(tokens[idx - 1]) else self.renderToken(tokens, idx, options, env)

    def heading_open(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return f"<h{_heading_level(tokens, idx, env)}{self.renderAttrs(tokens[idx])}>"

    def heading_close(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return f"</h{_heading_level(tokens, idx, env)}>\n"

    def table_open(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        direction = self.renderAttrs(tokens[idx])
        return f'<div class="rb-scroll" tabindex="0"{direction}><table class="rb-table">'

    def table_close(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return "</table></div>"

    def image(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        scope, token = env["scope"], tokens[idx]
        source = str(token.attrs["src"])
        words = escape(_words(scope, token.children or ()))
        path = scope.image_path(source)
        if path is None:
            return f'<a href="{escape(source)}">{words or escape(source)}</a>'
        return f'<img src="{scope.root}{quote(image_url(path))}" alt="{words}" loading="lazy">'


_HTML = _Html()


def as_blocks(scope: Surroundings, text: str) -> Markup:
    return _drawn(_with_directions(parse(text)), {"scope": scope, "inline": False})


def as_inline(scope: Surroundings, text: str) -> Markup:
    tokens = _inline_tokens(text)
    env = {"scope": scope, "inline": len(tokens) == 1 and tokens[0].type == "inline"}
    return _drawn(tokens, env)


def as_plain(scope: Surroundings, text: str, inline: bool = False) -> str:
    tokens = _inline_tokens(text) if inline else parse(text)
    blocks = (_words(scope, token.children or [token]) for token in tokens)
    return " ".join(" ".join(blocks).split()) or text.strip()


def with_gaps(
    scope: Surroundings, text: str, gap_for: Callable[[Token, str], str]
) -> tuple[str, Markup]:
    """Plain lines and HTML, in both of which `gap_for` can put a mark in place of a token.

    It is given the token, and the words before it in its paragraph.
    """

    def changed(children: Tokens) -> Iterator[Token]:
        struck, before = 0, ""
        for token in children:
            struck += token.nesting if token.tag == "s" else 0
            mark = "" if struck else gap_for(token, before)
            before = (before + token.content)[-_WORDS_BEFORE:]
            yield Token("gap", "", 0, content=mark) if mark else token

    tokens = [t.copy(children=list(changed(t.children or ()))) for t in _inline_tokens(text)]
    lines = (
        " ".join(_words(scope, list(line)).split())
        for token in tokens
        for _, line in groupby(token.children or [token], lambda each: each.type == "hardbreak")
    )
    return "\n".join(filter(None, lines)), _drawn(tokens, {"scope": scope, "inline": True})


def _with_directions(tokens: Tokens) -> Tokens:
    """Each paragraph, list or table runs its own way, as it does in print."""
    marked, start = list(tokens), 0
    for end, token in enumerate(tokens):
        if token.level == 0 and token.nesting == 1:
            start = end
        elif token.level == 0 and token.nesting == -1:
            opening, words = tokens[start], " ".join(each.content for each in tokens[start:end])
            if is_right_to_left(words):
                marked[start] = opening.copy(attrs=opening.attrs | {"dir": "rtl"})
    return marked


def _drawn(tokens: Tokens, env: EnvType) -> Markup:
    def unbroken(found: re.Match[str]) -> str:
        is_alone = found[0] == found[2] and found[2].startswith("<")
        return found[0] if is_alone else f'<span class="rb-unbroken">{found[0]}</span>'

    html = _HTML.render(env["scope"].recognised(tokens), PARSER.options, env)
    touching = _TOUCHING if "rb-mark" in html else _TOUCHING_DICE
    return Markup(touching.sub(unbroken, html) if "<button" in html else html)


def _signed(tokens: Tokens, idx: int) -> str:
    """A text token, with a true minus for each hyphen that is one: a line never ends after it."""
    text, before = tokens[idx].content, tokens[idx - 1].type if idx else "softbreak"
    if "-" not in text:
        return text
    # Straight after a figure or a link, a hyphen joins the two.
    lead = "" if before in ("softbreak", "hardbreak", "strong_open", "em_open") else "x"
    text = _MINUS.sub("−", lead + text)
    if idx + 1 < len(tokens) and tokens[idx + 1].type in ("field_value", "dice", "gap"):
        text = _SIGN_AT_END.sub("−", text)
    return text[len(lead) :]


def _inline_tokens(text: str) -> Tokens:
    """A single paragraph loses its <p>. Anything longer keeps its blocks."""
    tokens = parse(text)
    if len(tokens) == 3 and tokens[0].type == "paragraph_open":
        return tokens[1:2]
    # One line such as "-", "> 3" or "1. Strike" is a value, not the start of a block.
    return PARSER.parseInline(text) if text and "\n" not in text.strip() else tokens


def _words(scope: Surroundings, tokens: Tokens) -> str:
    """Plain text cannot be struck out, so those words are left out: they no longer hold."""
    words, struck = [], 0
    for token in tokens:
        struck += token.nesting if token.tag == "s" else 0
        words.append("" if struck else _word(scope, token))
    return "".join(words)


def _word(scope: Surroundings, token: Token) -> str:
    if token.type in ("entry_link", "entry_embed"):
        return _label(scope, token)
    if token.type == "table_roll":
        meta = token.meta
        is_own = meta["part"] and scope.resolve(meta["target"]).id == scope.owner.id
        name = ": ".join(filter(None, ("" if is_own else _label(scope, token), meta["part"])))
        return f"[{meta['label'] or name}{meta['times'] and ' × '}{meta['times']}]"
    if token.type == "field_value":
        return scope.quote(token.meta["path"], plain=True)
    if token.type == "dice":
        return dice_in_words(token.content)
    if token.type == "note_mark":
        return token.markup if scope.mark(token.meta["id"]) is None else ""
    return " " if token.type in ("softbreak", "hardbreak") else token.content


def _label(scope: Surroundings, token: Token) -> str:
    """A name reads as it was typed; an id reads as its entry's name."""
    target = token.meta["target"]
    return str(token.meta.get("label") or (scope.resolve(target).name if "/" in target else target))


def _embeds(inline: Token) -> bool:
    return any(child.type == "entry_embed" for child in inline.children or ())


def _heading_level(tokens: Tokens, idx: int, env: EnvType) -> int:
    """`#` and `##` both sit just under the entry's name."""
    return min(6, int(env["scope"].level) + max(1, int(tokens[idx].tag[1]) - 1))
