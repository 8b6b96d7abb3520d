"""Lines as a word processor leaves them, or as a rule has them, rewritten as Markdown."""

import re
from collections.abc import Container
from itertools import groupby

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

# U+F000 to U+F0FF are Word's symbol fonts, and "o" is its bullet of the second level.
_BULLET = re.compile(
    r"(?P<indent>[ \t]*)(?:(?P<inner>[◦○\uf0a7]\s+|o\t\s*)|[•●▪■‣]\s*(?![•●○◦▪■\s])"
    r"|[·➢➤►❖\uf000-\uf0ff]\s+|[–—]\t\s*|(?P<dash>– +(?!\d))|(?=\(?[a-z][.)]\t))(?=\S)"
)
_FIRST_LINE_INDENT = re.compile(r"^\t(?=[^\W\d]|\[\[)")
_NUMBERED = re.compile(r"\d+[.)]\t")
# Some games rate a trait in dots, and one dot is then no bullet.
_RATING = re.compile(r"[ \t]*[•●]{2}")
_SENTENCES = re.compile(r"\[\[|\w[)\"”’]?[.!?…][)\"”’]?\s*\Z")
_COLUMNS = re.compile(r"[^\s.!?]  +\S|^[^\w\n]{3}", re.MULTILINE)
_MAY_NEED_IT = re.compile(
    r"\t|^(?: {4}| *(?:[•●▪■‣◦○·➢➤►❖–\uf000-\uf0ff]|[-+>] ?[=\d]|# of))", re.M
)
_FULL_STOPS = tuple(".!?…:”")
_SHORTEST_WRAPPED_LINE = 45
_LISTS = ("bullet_list_open", "ordered_list_open")


def tidy_lines(state: StateCore) -> None:
    if state.inlineMode or not _MAY_NEED_IT.search(state.src):
        return
    parsed, blocks = "", list[Token]()
    for step in (_with_signs, _with_bullets, _with_tables, _without_indents):
        if state.src != parsed:
            parsed, blocks = state.src, []
            state.md.block.parse(parsed, state.md, {}, blocks)
        lines = state.src.split("\n")
        step(lines, blocks)
        state.src = "\n".join(lines)


def _lines_of(blocks: list[Token], types: Container[str]) -> set[int]:
    return {n for block in blocks if block.type in types and block.map for n in range(*block.map)}


def _is_code(block: Token, lines: list[str]) -> bool:
    """Four spaces still set off a map or a diagram, but not a sentence."""
    if block.type != "code_block" or not block.map:
        return block.type == "fence"
    first = lines[block.map[0]]
    is_prose = _SENTENCES.search(block.content) and not _COLUMNS.search(block.content)
    return not (first.lstrip(" ").startswith("\t") or _BULLET.match(first) or is_prose)


def _code_lines(blocks: list[Token], lines: list[str]) -> set[int]:
    return _lines_of([block for block in blocks if _is_code(block, lines)], ("fence", "code_block"))


def _with_signs(lines: list[str], blocks: list[Token]) -> None:
    """Here ">5 hits" is no quotation, "# of dice" no heading, and a lone "+ 2 to hit" no list."""
    code = _code_lines(blocks, lines)
    signed = {sign: [line for line in lines if line.startswith(f"{sign} ")] for sign in "-+>"}
    quotes_figures = all(line[2:3].isdigit() for line in signed[">"])
    for number, line in enumerate(lines):
        above = lines[number - 1].strip() if number else ""
        is_lone = re.match(r"[-+] \d", line) and len(signed[line[0]]) == 1
        # A lone hyphen is more often a bullet, unless a sentence has wrapped just before it.
        is_sign = is_lone and (line[0] == "+" or (above and not above.endswith(_FULL_STOPS)))
        is_sign = is_sign or (quotes_figures and line.startswith("> "))
        if number not in code and (is_sign or re.match(r" *(?:>[=\d]|# of\b)", line)):
            lines[number] = re.sub(r"(?=\S)", r"\\", line, count=1)


def _with_bullets(lines: list[str], blocks: list[Token]) -> None:
    code, margin = _code_lines(blocks, lines), None  # the indent of the list's first item
    has_ratings = any(map(_RATING.match, lines))
    has_dashes = sum(line.startswith("– ") for line in lines) > 1
    is_markdown = False  # in Markdown's own lists, a tab continues the item
    for number, line in enumerate(lines):
        bullet = None if has_ratings else _BULLET.match(line)
        if number in code:
            margin = None
        elif bullet and (has_dashes or not bullet["dash"]):
            indent = len(bullet["indent"].expandtabs(4))
            is_inner = margin is not None and (indent > margin or bullet["inner"])
            margin = margin if is_inner else indent
            lead = "    " if is_inner else bullet["indent"] if indent < 4 else ""
            lines[number] = f"{lead}- {line[bullet.end() :]}"
            is_markdown = False
        elif _NUMBERED.match(line):
            margin, is_markdown = 0, True
        elif margin is not None:
            words = line if is_markdown else _FIRST_LINE_INDENT.sub("", line)
            if _starts_afresh(words, lines[number - 1]):
                lines[number], margin = f"\n{words}", None


def _starts_afresh(line: str, above: str) -> bool:
    """Whether it is the paragraph after a list, and not the rest of an item that has wrapped."""
    has_ended = len(above) < _SHORTEST_WRAPPED_LINE or above.rstrip().endswith(_FULL_STOPS)
    return has_ended and bool(line[:1].strip()) and not line[0].islower()


def _with_tables(lines: list[str], blocks: list[Token]) -> None:
    """A pasted table runs from a paragraph's first line with a tab inside it to its last."""
    kept = _code_lines(blocks, lines) | _lines_of(blocks, (*_LISTS, "table_open"))
    kept |= {number for number, line in enumerate(lines) if not line.strip()}
    for is_kept, paragraph in groupby(range(len(lines)), kept.__contains__):
        tabbed = [] if is_kept else [n for n in paragraph if "\t" in lines[n].strip()]
        if len(tabbed) < 2:
            continue
        first, last = tabbed[0], tabbed[-1]
        rows = [line.replace("|", "\\|").split("\t") for line in lines[first : last + 1]]
        width = max(map(len, rows))
        rows[0] += [""] * (width - len(rows[0]))
        lines[first : last + 1] = (f"| {' | '.join(cells)} |" for cells in rows)
        lines[first] = f"\n{lines[first]}\n{'|-' * width}|"
        lines[last] += "\n"


def _without_indents(lines: list[str], blocks: list[Token]) -> None:
    kept = _code_lines(blocks, lines) | _lines_of(blocks, _LISTS)
    indented = _lines_of(blocks, ("code_block",))
    for number, line in enumerate(lines):
        if number not in kept and (number in indented or line.startswith("\t")):
            # An indent after a whole sentence starts a paragraph, as it does in a book.
            is_new = line.startswith("\t") and number and lines[number - 1].endswith(_FULL_STOPS)
            lines[number] = ("\n" if is_new else "") + line.lstrip()
