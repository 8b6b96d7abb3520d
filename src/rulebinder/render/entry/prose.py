"""Turns an entry's parsed text into HTML, or into plain words."""

from collections.abc import Sequence
from html import escape
from typing import Protocol
from urllib.parse import quote

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markdown_it.utils import EnvType, OptionsDict
from markupsafe import Markup

from rulebinder.content.markdown import PARSER, parse
from rulebinder.model import Entry

Tokens = Sequence[Token]


class Surroundings(Protocol):
    """What prose needs of its `Scope`, which in turn draws prose."""

    def resolve(self, target: str) -> Entry: ...
    def quote(self, path: str, plain: bool = False) -> str: ...


class _Html(RendererHTML):
    """Each public method draws the token of its name. `env` holds the scope."""

    def entry_link(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        scope, meta = env["scope"], tokens[idx].meta
        return str(scope.link(scope.resolve(meta["target"]), _label(scope, tokens[idx])))

    def entry_embed(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        if env["inline"]:
            return self.entry_link(tokens, idx, options, env)
        scope = env["scope"]
        return str(scope.embed(scope.resolve(tokens[idx].meta["target"])))

    def field_value(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return str(env["scope"].quote(tokens[idx].meta["path"]))

    def dice(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return str(env["scope"].dice(tokens[idx].content))

    def paragraph_open(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        if _embeds(tokens[idx + 1]):  # a <p> cannot hold an <article>
            return '<div class="rb-embed">'
        return self.renderToken(tokens, idx, options, env)

    def paragraph_close(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return "</div>" if _embeds(tokens[idx - 1]) else self.renderToken(tokens, idx, options, env)

    def heading_open(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return f"<h{_heading_level(tokens, idx, env)}>"

    def heading_close(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return f"</h{_heading_level(tokens, idx, env)}>\n"

    def table_open(self, tokens: Tokens, idx: int, options: OptionsDict, env: EnvType) -> str:
        return '<div class="rb-scroll" tabindex="0"><table class="rb-table">'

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


def image_url(path: str) -> str:
    """Where the site publishes the image at `path`."""
    return f"assets/{path}"


def as_blocks(scope: Surroundings, text: str) -> Markup:
    return Markup(_HTML.render(parse(text), PARSER.options, {"scope": scope, "inline": False}))


def as_inline(scope: Surroundings, text: str) -> Markup:
    tokens = _inline_tokens(text)
    env = {"scope": scope, "inline": len(tokens) == 1 and tokens[0].type == "inline"}
    return Markup(_HTML.render(tokens, PARSER.options, env))


def as_plain(scope: Surroundings, text: str, inline: bool = False) -> str:
    tokens = _inline_tokens(text) if inline else parse(text)
    blocks = (_words(scope, token.children or [token]) for token in tokens)
    return " ".join(" ".join(blocks).split()) or text.strip()


def _inline_tokens(text: str) -> Tokens:
    """A single paragraph loses its <p>. Anything longer keeps its blocks."""
    tokens = parse(text)
    if len(tokens) == 3 and tokens[0].type == "paragraph_open":
        return tokens[1:2]
    # One line such as "-", "> 3" or "1. Strike" is a value, not the start of a block.
    return PARSER.parseInline(text) if text and "\n" not in text.strip() else tokens


def _words(scope: Surroundings, tokens: Tokens) -> str:
    return "".join(_word(scope, token) for token in tokens)


def _word(scope: Surroundings, token: Token) -> str:
    if token.type in ("entry_link", "entry_embed"):
        return _label(scope, token)
    if token.type == "field_value":
        return scope.quote(token.meta["path"], plain=True)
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
