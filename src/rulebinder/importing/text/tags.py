"""HTML in Markdown, which an entry would show as text."""

import html
import re

from rulebinder.importing.masks import Masks
from rulebinder.importing.reading.html import fragment_as_markdown, raised

# Only tags that are known, so that "<your name>" and "a <b and c> d" stay.
_ATTRIBUTES = r"""(?:\s+(?:[\w:-]+=(?:"[^"<]*"|'[^'<]*'|[^\s<>"']+)|markdown|open))*\s*/?>"""
_OPENING = re.compile(rf"(?<!\\)<(table|[uo]l|blockquote|h[1-6]|a){_ATTRIBUTES}", re.I)
_EDGE = r"<(/?){}\b[^<>]*>"
_TAG = re.compile(rf"(?<!\\)</?([a-z]+){_ATTRIBUTES}", re.IGNORECASE)
_INLINE = "span font u sup sub small big mark ins abbr kbd wbr nobr"
_BLOCKS = "p div center section article aside details summary figure figcaption"
_MARKDOWN = {
    **dict.fromkeys(_INLINE.split(), ""),
    **dict.fromkeys(_BLOCKS.split(), "\n\n"),
    **{"b": "**", "strong": "**", "i": "*", "em": "*", "s": "~~", "del": "~~", "strike": "~~"},
    **{"code": "`", "hr": "\n\n---\n\n"},
}
_ENTITY = re.compile(r"(?<!\\)&(?:#\d{1,7}|#x[0-9a-f]{1,6}|[a-z]{2,10});", re.IGNORECASE)
_PAIRED = re.compile(r"<(b|strong|i|em|s|del|strike)>(\s*)([^<>]*?)(\s*)</\1>", re.IGNORECASE)


def without_html(text: str) -> str:
    masks = Masks()
    hidden = masks.hide_code(text)
    made = _TAG.sub(_tag, _PAIRED.sub(_pair, _whole_elements(raised(hidden))))
    if made != hidden:
        made = re.sub(r"\n[ \t]*\n(?:[ \t]*\n)+", "\n\n", made).strip()
    return masks.show(_ENTITY.sub(_character, made))


def _whole_elements(text: str) -> str:
    parts, done, unclosed = list[str](), 0, set[str]()
    for found in _OPENING.finditer(text):
        name = found[1].lower()
        if found.start() < done or name in unclosed:
            continue
        if not (end := _end_of(name, text, found.start())):
            unclosed.add(name)
            continue
        markdown = fragment_as_markdown(text[found.start() : end])
        if name == "a" and (anchor := re.search(r"""(?:id|name)=["']([\w-]+)""", found[0])):
            markdown += f" {{#{anchor[1]}}}"
        parts += text[done : found.start()], markdown if name == "a" else f"\n\n{markdown}\n\n"
        done = end
    return "".join([*parts, text[done:]])


def _end_of(name: str, text: str, start: int) -> int:
    depth = 0
    for edge in re.compile(_EDGE.format(name), re.IGNORECASE).finditer(text, start):
        depth += -1 if edge[1] else 1
        if not depth:
            return edge.end()
    return 0


def _pair(found: re.Match[str]) -> str:
    """Markdown's marks must touch their words."""
    mark = _MARKDOWN[found[1].lower()] if found[3] else ""
    return f"{found[2]}{mark}{found[3]}{mark}{found[4]}"


def _tag(found: re.Match[str]) -> str:
    name = found[1].lower()
    if found[0].lower() == "</details>":  # the rule ends what a summary such as "Spoilers" covers
        return _MARKDOWN["hr"]
    return fragment_as_markdown(found[0]) if name == "img" else _MARKDOWN.get(name, found[0])


def _character(found: re.Match[str]) -> str:
    """Signs that Markdown would read stay as they were written."""
    character = html.unescape(found[0]).replace("\xa0", " ")
    is_plain = character.isprintable() and (character in " &'\"" or not character.isascii())
    return character if is_plain and character else found[0]
