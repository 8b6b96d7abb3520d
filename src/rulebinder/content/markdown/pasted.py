"""Lines as a word processor leaves them, or as a rule has them, rewritten as Markdown."""

import re
from collections.abc import Container

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

# U+F0B7 and U+F0A7 are the bullets of Word's symbol fonts, and "o" is its second level.
_BULLET = re.compile(
    r"([ \t]*)(?:[•●▪■‣\uf0b7][ \t\xa0]*(?![•●○◦▪■\s])|[·–—]\t\s*|([◦○\uf0a7]\s+|o\t\s*))(?=\S)"
)
# Some games rate a trait in dots, and one dot is then no bullet.
_RATING = re.compile(r"^[ \t]*[•●]{2}", re.MULTILINE)
# ">5", ">= 5" and "# of dice" are no quotation and no heading.
_SIGN = re.compile(r"^([ \t]*)(?=>[=\d]|# of\b)")
# Nor is a text of one line, such as "+ 2 to hit", a list.
_SIGNED_LINE = re.compile(r"[+>] \d.*\s*")
_SENTENCES = re.compile(r"\[\[|[^\W\d]{2}[.!?…][)\"”’]?\s*\Z")
_MAY_NEED_IT = re.compile(r"^(?: {4}|[ \t]*(?:[\t•●▪■‣◦○·–—\uf0b7\uf0a7]|o\t|>[=\d]|# of))", re.M)
_FULL_STOPS = tuple(".!?…:”")
_LISTS = ("bullet_list_open", "ordered_list_open")


def tidy_lines(state: StateCore) -> None:
    if state.inlineMode:
        return
    if _SIGNED_LINE.fullmatch(state.src):
        state.src = f"\\{state.src}"
    for step in (_with_bullets, _without_indents) if _MAY_NEED_IT.search(state.src) else ():
        blocks: list[Token] = []
        state.md.block.parse(state.src, state.md, {}, blocks)
        state.src = step(state.src, blocks)


def _lines_of(blocks: list[Token], types: Container[str]) -> set[int]:
    return {n for block in blocks if block.type in types and block.map for n in range(*block.map)}


def _is_code(block: Token, lines: list[str]) -> bool:
    """Four spaces still set off a map or a diagram, but not a sentence."""
    if block.type != "code_block" or not block.map:
        return block.type == "fence"
    first = lines[block.map[0]]
    return not (
        first.lstrip(" ")[0] == "\t" or _BULLET.match(first) or _SENTENCES.search(block.content)
    )


def _code_lines(blocks: list[Token], lines: list[str]) -> set[int]:
    return _lines_of([block for block in blocks if _is_code(block, lines)], ("fence", "code_block"))


def _with_bullets(text: str, blocks: list[Token]) -> str:
    lines, has_ratings = text.split("\n"), _RATING.search(text)
    code, margin = _code_lines(blocks, lines), None  # the indent of the list's first bullet
    for number, line in enumerate(lines):
        if number in code:
            margin = None
        elif (bullet := _BULLET.match(line)) and not has_ratings:
            indent = len(bullet[1].expandtabs(4))
            is_inner = margin is not None and (indent > margin or bullet[2])
            margin = margin if is_inner else indent
            lead = "  " if is_inner else bullet[1] if indent < 4 else ""
            lines[number] = f"{lead}- {line[bullet.end() :]}"
        elif margin is not None and line[:1].isupper():  # the next paragraph, with no gap above it
            lines[number], margin = f"\n{line}", None
        else:
            lines[number] = _SIGN.sub(r"\1\\", line)
    return "\n".join(lines)


def _without_indents(text: str, blocks: list[Token]) -> str:
    lines = text.split("\n")
    kept = _code_lines(blocks, lines) | _lines_of(blocks, _LISTS)
    indented = _lines_of(blocks, ("code_block",))
    for number, line in enumerate(lines):
        if number not in kept and (number in indented or line.startswith("\t")):
            # An indent after a whole sentence starts a paragraph, as it does in a book.
            is_new = line.startswith("\t") and number and lines[number - 1].endswith(_FULL_STOPS)
            lines[number] = ("\n" if is_new else "") + line.lstrip()
    return "\n".join(lines)
